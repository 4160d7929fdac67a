import { tick } from 'svelte'
import { describeLoss } from '../../shared/threat'
import { list } from '../../shared/words'
import { playHeld } from '../forecast/running'
import { giveCare } from '../rulesets/d20/care'
import {
  act,
  annotate,
  cardOf,
  chosen,
  go,
  openDialog,
  party,
  selection,
  table,
  toast,
  toggleSelected,
  usesSanity,
} from '../state'
import type { Action } from '../state/action'
import { selected } from '../state/selection.svelte'
import AddDialog from './AddDialog.svelte'
import { check, draft, typeLoss } from './check.svelte'
import EditDialog from './EditDialog.svelte'
import HistoryDialog from './HistoryDialog.svelte'
import SessionDialog from './SessionDialog.svelte'
import { isRunning } from './sessions'
import StartSessionDialog from './StartSessionDialog.svelte'
import { timeActions } from './time'

/** Of those chosen, whoever is nearest the point of no return. */
function stabiliseNext(): unknown {
  const sliding = party().flatMap(({ id, mind }) =>
    mind?.slide && chosen().includes(id) ? [{ id, ...mind.slide }] : [],
  )
  const [worst] = sliding.toSorted((a, b) => a.roundsLeft - b.roundsLeft)
  return worst ? giveCare(worst.id, 'stabilise') : toast('Nobody selected is sliding.')
}

async function focusLatest(): Promise<void> {
  go({ screen: 'play' })
  await tick()
  const first = (selector: string): HTMLElement | null => document.querySelector(`#latest-result ${selector}`)
  const target = first('[aria-haspopup=menu]') ?? first('.dice button') ?? first('')
  target?.focus()
}

const repeaters = (): string[] => (selected().length > 0 ? selected() : (table().repeat?.who ?? []))

function describeRepeat(): string {
  const command = table().repeat
  const roll = command?.type === 'check' ? describeLoss(command.loss) : 'an opposed action'
  return `${roll}, for ${list(repeaters().map((id) => cardOf(id)?.name ?? '')) || 'nobody'}`
}

function repeat(): unknown {
  const command = table().repeat
  if (!command) return
  const who = repeaters()
  if (who.length === 0) return toast('Nobody who made the last roll is in the party. Select someone first.')
  return playHeld({ ...command, who })
}

const checks: Action[] = [
  {
    id: 'check',
    label: 'Sanity check',
    group: 'Table',
    keys: 'c',
    d20: true,
    scope: 'party',
    applies: (card) => !!card.mind,
    describe: () => (draft.reading.ok ? describeLoss(draft.reading.value) : 'no loss yet'),
    run: check,
  },
  {
    id: 'type-loss',
    label: 'Type a loss',
    group: 'Table',
    keys: 'l',
    d20: true,
    scope: 'app',
    applies: usesSanity,
    run: typeLoss,
  },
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
    id: 'stabilise-next',
    label: 'Stabilise whoever is sliding',
    group: 'Table',
    keys: 's',
    d20: true,
    scope: 'app',
    applies: () => party().some((card) => card.mind?.slide),
    run: stabiliseNext,
  },
  {
    id: 'last-word',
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

const characters: Action[] = [
  {
    id: 'add',
    label: 'Add characters…',
    group: 'Table',
    keywords: ['new', 'join'],
    keys: 'a',
    scope: 'app',
    run: () => openDialog(AddDialog, {}),
  },
  {
    id: 'edit',
    label: 'Edit…',
    group: 'Character',
    keywords: ['rename', 'notes', 'sheet'],
    keys: 'e',
    scope: 'character',
    run([who = '']) {
      const card = cardOf(who)
      return card && openDialog(EditDialog, { card })
    },
  },
  {
    id: 'story',
    label: 'History',
    group: 'Character',
    keywords: ['chart', 'page'],
    scope: 'character',
    run: ([who = '']) => go({ screen: 'character', who }),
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
    applies: () => place < party().length,
    run: () => toggleSelected(party()[place]?.id ?? ''),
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

export const actions: Action[] = [...checks, ...characters, ...timeActions, ...sessions, ...selecting]
