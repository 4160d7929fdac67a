import { inStory, isHere, type Presence } from '../../shared/party'
import type { Card } from '../../shared/views'
import { act, cardOf, go, openDialog } from '../state'
import type { Action } from '../state/action'
import AddDialog from './AddDialog.svelte'
import BenchDialog from './BenchDialog.svelte'
import EditDialog from './EditDialog.svelte'
import ScarsDialog from './ScarsDialog.svelte'
import { describe } from './wording'

type CharacterAction = Extract<Action, { scope: 'character' | 'party' }>

function becoming(
  presence: Presence,
  applies: (card: Card) => boolean,
): Omit<CharacterAction, 'id' | 'label' | 'group'> {
  return {
    scope: 'character',
    several: true,
    applies,
    run: (who) => act({ type: 'presence', who, presence }),
  }
}

/** A ruleset whose insanities leave scars lists this among its own, for those who play by it. */
export const showScars: CharacterAction = {
  id: 'scars',
  label: 'Scars…',
  group: 'Mind',
  scope: 'character',
  run: ([who = '']) => openDialog(ScarsDialog, { who }),
}

export const characterActions: Action[] = [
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
    id: 'describe',
    label: 'Say what it is…',
    group: 'Mind',
    keywords: ['name', 'describe', 'condition', 'symptoms'],
    scope: 'character',
    applies: ({ conditions }) => conditions.length > 0,
    run([who = '']) {
      const [first, second] = cardOf(who)?.conditions ?? []
      return first && !second
        ? describe(who, first)
        : openDialog(import('./ConditionsDialog.svelte'), { who })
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

export const presenceActions: Action[] = [
  {
    id: 'bring-back',
    label: 'Bring back',
    group: 'Character',
    keywords: ['return', 'present'],
    ...becoming('present', (card) => !isHere(card)),
  },
  {
    id: 'away',
    label: 'Away tonight',
    group: 'Character',
    keywords: ['absent'],
    ...becoming('away', isHere),
  },
  {
    id: 'bench',
    label: 'Bench…',
    group: 'Character',
    keywords: ['stand-in'],
    scope: 'character',
    applies: inStory,
    run: ([who = '']) => openDialog(BenchDialog, { who }),
  },
  {
    id: 'retire',
    label: 'Retire',
    group: 'Character',
    keywords: ['leave', 'remove'],
    ...becoming('retired', inStory),
  },
  {
    id: 'dead',
    label: 'Mark as dead',
    group: 'Character',
    keywords: ['death', 'dies', 'kill'],
    ...becoming('dead', ({ presence }) => presence !== 'dead'),
  },
  {
    id: 'delete',
    label: 'Delete…',
    group: 'Character',
    keywords: ['remove', 'mistake'],
    scope: 'character',
    run: ([who = '']) => openDialog(import('./DeleteDialog.svelte'), { who }),
  },
]
