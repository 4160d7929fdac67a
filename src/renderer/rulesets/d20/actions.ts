import type { Component } from 'svelte'
import type { Presence } from '../../../shared/commands'
import type { Card } from '../../../shared/views'
import { act, openDialog } from '../../state'
import type { Action } from '../../state/action'
import AtonementDialog from './AtonementDialog.svelte'
import AwardDialog from './AwardDialog.svelte'
import BenchDialog from '../../play/BenchDialog.svelte'
import CareDialog from './CareDialog.svelte'
import CorrectionDialog from './CorrectionDialog.svelte'
import DowntimeDialog from './DowntimeDialog.svelte'
import HabituationDialog from './HabituationDialog.svelte'
import ImposeDialog from './ImposeDialog.svelte'
import InsanityDialog from './InsanityDialog.svelte'
import QuestDialog from './QuestDialog.svelte'
import ScarsDialog from '../../play/ScarsDialog.svelte'
import SpellDialog from './SpellDialog.svelte'
import WisdomDialog from './WisdomDialog.svelte'

type Doing = Pick<Action, 'run'> & {
  scope: 'character' | 'party'
  several?: true
  applies(card: Card): boolean
}

const minded = (card: Card): boolean => card.mind !== null

function forOne(dialog: Component<{ who: string; close: () => void }>, applies = minded): Doing {
  return { scope: 'character', applies, run: ([who = '']) => openDialog(dialog, { who }) }
}

function forSeveral(dialog: Component<{ who: string[]; close: () => void }>): Doing {
  return { scope: 'party', applies: minded, run: (who) => openDialog(dialog, { who }) }
}

function becoming(presence: Presence, applies: Doing['applies']): Doing {
  return {
    scope: 'character',
    several: true,
    applies,
    run: (who) => act({ type: 'presence', who, presence }),
  }
}

export const actions: Action[] = [
  {
    id: 'care',
    label: 'Immediate care…',
    group: 'Recovery',
    keywords: ['heal check', 'stabilise', 'snap out', 'healer', 'outsider'],
    ...forOne(CareDialog, ({ mind }) => !!(mind?.stabilise ?? mind?.snapOut)),
  },
  {
    id: 'spell',
    label: 'Cast a spell…',
    group: 'Recovery',
    keywords: ['magic', 'cure'],
    ...forSeveral(SpellDialog),
  },
  {
    id: 'atonement',
    label: 'Atonement…',
    group: 'Recovery',
    keywords: ['refund', 'geas'],
    ...forOne(AtonementDialog),
  },
  {
    id: 'finish-quest',
    label: 'Finish a quest…',
    group: 'Recovery',
    keywords: ['geas', 'refund'],
    ...forOne(QuestDialog, ({ mind }) => !!mind?.quests.length),
  },
  {
    id: 'downtime',
    label: 'Downtime…',
    group: 'Recovery',
    keywords: ['therapy', 'rest'],
    ...forSeveral(DowntimeDialog),
  },
  {
    id: 'level',
    label: 'New level',
    group: 'Recovery',
    keywords: ['level up'],
    scope: 'party',
    applies: minded,
    run: (who) => act({ type: 'level', who }),
  },
  {
    id: 'award',
    label: 'Story award…',
    group: 'Recovery',
    keywords: ['reward', 'gain'],
    ...forSeveral(AwardDialog),
  },

  {
    id: 'impose',
    label: 'Impose an insanity…',
    group: 'Mind',
    keywords: ['episode', 'madness'],
    ...forOne(ImposeDialog),
  },
  {
    id: 'insanity',
    label: 'Change or end an insanity…',
    group: 'Mind',
    keywords: ['shorten', 'form', 'episode'],
    ...forOne(InsanityDialog, ({ mind }) => !!mind?.insanities.length),
  },
  {
    id: 'wisdom',
    label: 'Wisdom and maximum…',
    group: 'Mind',
    keywords: ['increase', 'drain', 'damage', 'boost', 'cut'],
    ...forOne(WisdomDialog),
  },
  { id: 'scars', label: 'Scars…', group: 'Mind', ...forOne(ScarsDialog) },
  {
    id: 'habituation',
    label: 'Habituation…',
    group: 'Mind',
    keywords: ['reset'],
    ...forSeveral(HabituationDialog),
    applies: ({ mind }, { rules }) => !!mind && rules.habituation,
  },
  {
    id: 'correct',
    label: 'Correct a mistake…',
    group: 'Mind',
    keywords: ['typo', 'score', 'tally', 'starting'],
    ...forOne(CorrectionDialog),
  },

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
    ...forOne(BenchDialog, ({ presence }) => presence !== 'retired'),
  },
  {
    id: 'retire',
    label: 'Retire',
    group: 'Character',
    keywords: ['dead', 'remove', 'delete'],
    ...becoming('retired', ({ presence }) => presence !== 'retired'),
  },
]
