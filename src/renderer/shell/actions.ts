import type { Action } from '../state/action'
import { askOrComplain } from '../state/ask.svelte'
import { pushed } from '../state/pushes.svelte'
import { go } from '../state/route.svelte'
import { needsCampaign, PLACES } from './places'
import { redo, undo } from './undo'

export const actions: Action[] = [
  { id: 'undo', label: 'Undo', group: 'Table', keys: '$mod+z', scope: 'app', run: undo },
  { id: 'redo', label: 'Redo', group: 'Table', keys: '$mod+Shift+z', scope: 'app', run: redo },
  {
    id: 'theme',
    label: 'Switch the theme',
    group: 'Table',
    keywords: ['dark', 'paper', 'light'],
    scope: 'app',
    always: true,
    run: () =>
      askOrComplain('settings.change', {
        theme: pushed('settings')?.settings.theme === 'dark' ? 'paper' : 'dark',
      }),
  },
  ...PLACES.map(({ screen, label }): Action => ({
    id: `go-${screen}`,
    label: `Go to ${label}`,
    group: 'Go to',
    keywords: [screen],
    keys: screen === 'play' ? 'p' : undefined,
    scope: 'app',
    always: !needsCampaign({ screen }),
    run: () => go({ screen }),
  })),
]
