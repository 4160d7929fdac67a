import type { Presence } from '../../shared/commands'
import type { Card } from '../../shared/views'
import { act, cardOf, go, openDialog } from '../state'
import type { Action } from '../state/action'
import AddDialog from './AddDialog.svelte'
import BenchDialog from './BenchDialog.svelte'
import EditDialog from './EditDialog.svelte'
import ScarsDialog from './ScarsDialog.svelte'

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
    ...becoming('present', ({ presence }) => presence !== 'present'),
  },
  {
    id: 'away',
    label: 'Away tonight',
    group: 'Character',
    keywords: ['absent'],
    ...becoming('away', ({ presence }) => presence === 'present'),
  },
  {
    id: 'bench',
    label: 'Bench…',
    group: 'Character',
    keywords: ['stand-in'],
    scope: 'character',
    applies: ({ presence }) => presence !== 'retired',
    run: ([who = '']) => openDialog(BenchDialog, { who }),
  },
  {
    id: 'retire',
    label: 'Retire',
    group: 'Character',
    keywords: ['dead', 'remove', 'delete'],
    ...becoming('retired', ({ presence }) => presence !== 'retired'),
  },
]
