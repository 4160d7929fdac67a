import { tick } from 'svelte'
import { describeThreat } from '../../shared/horror'
import { list } from '../../shared/words'
import { act, annotate, go, nameOf, openDialog, selection, table, toast, toggleSelected } from '../state'
import type { Action } from '../state/action'
import { selected } from '../state/selection.svelte'
import { here } from '../state/table.svelte'
import { characterActions } from './character-actions'
import { checkBarOf, playHeld } from './check-bars.svelte'
import HistoryDialog from './HistoryDialog.svelte'
import SessionDialog from './SessionDialog.svelte'
import { isRunning } from './sessions'
import StartSessionDialog from './StartSessionDialog.svelte'
import { timeActions } from './time'

async function focusLatest(): Promise<void> {
  go({ screen: 'play' })
  await tick()
  const first = (selector: string): HTMLElement | null => document.querySelector(`#latest-result ${selector}`)
  const target = first('.line [aria-haspopup=menu]') ?? first('')
  target?.focus()
}

const repeaters = (): string[] => (selected().length > 0 ? selected() : (table().repeat?.who ?? []))

function describeRepeat(): string {
  const command = table().repeat
  const roll = command && (checkBarOf(command)?.repeats ?? describeThreat(command, table()))
  return `${roll}, for ${list(repeaters().map(nameOf)) || 'nobody'}`
}

function repeat(): unknown {
  const command = table().repeat
  if (!command) return
  const who = repeaters()
  if (who.length === 0) return toast('Nobody who made the last roll is in the party. Select someone first.')
  return playHeld({ ...command, who })
}

const rolls: Action[] = [
  {
    id: 'repeat',
    label: 'Repeat the last roll',
    group: 'Table',
    keywords: ['again', 'check'],
    keys: 'r',
    scope: 'app',
    applies: (view) => view.repeat !== null,
    describe: describeRepeat,
    run: repeat,
  },
  {
    id: 'amend',
    label: 'Change the latest result',
    group: 'Table',
    keywords: ['amend', 'veto', 'halve', 'reroll'],
    keys: 'w',
    scope: 'app',
    applies: (view) => view.amendable !== null,
    run: focusLatest,
  },
  {
    id: 'real-dice',
    label: 'Switch between real dice and the app’s',
    group: 'Table',
    keywords: ['players roll'],
    scope: 'app',
    run: () => annotate({ about: 'campaign', dice: table().dice === 'app' ? 'table' : 'app' }),
  },
  {
    id: 'party-history',
    label: 'The party’s history',
    group: 'Table',
    keywords: ['chart'],
    scope: 'app',
    run: () => openDialog(HistoryDialog, {}),
  },
]

const sessions: Action[] = [
  {
    id: 'start-session',
    label: 'Start a session…',
    group: 'Session',
    scope: 'app',
    run: () => openDialog(StartSessionDialog, {}),
  },
  {
    id: 'end-session',
    label: 'End the session',
    group: 'Session',
    scope: 'app',
    applies: ({ session }) => isRunning(session),
    run: () => act({ type: 'end-session' }),
  },
  {
    id: 'session-notes',
    label: 'Session title and notes…',
    group: 'Session',
    scope: 'app',
    applies: ({ session }) => session.number > 0,
    run: () => openDialog(SessionDialog, {}),
  },
]

const selecting: Action[] = [
  ...Array.from({ length: 9 }, (_, place): Action => ({
    id: `select-${place + 1}`,
    label: `Select character ${place + 1}`,
    group: 'Select',
    keys: `Digit${place + 1}`,
    scope: 'app',
    applies: () => place < here().length,
    run: () => toggleSelected(here()[place]?.id ?? ''),
  })),
  {
    id: 'select-nobody',
    label: 'Select nobody',
    group: 'Select',
    keys: 'Escape',
    scope: 'app',
    applies: () => selected().length > 0,
    run: () => selection.clear(),
  },
]

export const actions: Action[] = [...rolls, ...characterActions, ...timeActions, ...sessions, ...selecting]
