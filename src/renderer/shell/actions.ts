import { listen } from '../bridge'
import { hasDialog } from '../state/dialogs.svelte'
import type { Action } from '../state/action'
import { askOrComplain } from '../state/ask.svelte'
import { dismiss, toast, type Toast } from '../state/notices.svelte'
import { pushed } from '../state/pushes.svelte'
import { go } from '../state/route.svelte'
import { needsCampaign, NAVIGATION } from './navigation'

/** Only the last step is shown, since an earlier one may no longer be true. */
let lastToast: Toast | undefined

async function step(request: 'play.undo' | 'play.redo', done: string): Promise<void> {
  const result = await askOrComplain(request, {})
  if (!result.ok) return
  if (lastToast) dismiss(lastToast)
  lastToast = toast(`${done}: ${result.value}`)
}

export const undo = (): Promise<void> => step('play.undo', 'Undone')
export const redo = (): Promise<void> => step('play.redo', 'Redone')

/** Carries out the choices of the desktop app's menu. In a text field, Undo and Redo are the text's. */
export function followAppMenu(): void {
  listen<'gm'>((push) => {
    if (push.topic !== 'menu') return
    const { choice } = push
    if (choice !== 'undo' && choice !== 'redo') go({ screen: choice })
    else if (document.activeElement?.matches(':read-write')) document.execCommand(choice)
    else if (!hasDialog()) void { undo, redo }[choice]()
  })
}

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
  ...NAVIGATION.map(({ screen, label }): Action => ({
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
