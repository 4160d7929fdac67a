import { isOutCold } from '../../../shared/rulesets/d20/fainting'
import type { D20Card } from '../../../shared/rulesets/d20/views'
import { showScars } from '../../play/character-actions'
import { act, openDialog, selection, toast } from '../../state'
import { forOne, forSeveral, type Action } from '../../state/action'
import { giveCare } from './care'
import { hasMind, here, lossCheck, mindedAmong, mindedCards } from './cards'

/** Of those selected, or else of all who are here, whoever is nearest the point of no return. */
function stabiliseNext(): unknown {
  const sliding = here().flatMap(({ id, mind }) =>
    mind?.slide && (selection.size === 0 || selection.has(id)) ? [{ id, ...mind.slide }] : [],
  )
  const [worst] = sliding.toSorted((a, b) => a.roundsLeft - b.roundsLeft)
  return worst ? giveCare(worst.id, 'stabilise') : toast('Nobody selected is sliding.')
}

export const actions: Action<D20Card>[] = [
  ...lossCheck.actions,
  {
    id: 'stabilise-next',
    label: 'Stabilise whoever is sliding',
    group: 'Table',
    keys: 's',
    scope: 'app',
    applies: () => here().some((card) => card.mind?.slide),
    run: stabiliseNext,
  },

  {
    id: 'care',
    label: 'Immediate care…',
    group: 'Recovery',
    keywords: ['heal check', 'stabilise', 'snap out', 'healer', 'outsider'],
    ...forOne<D20Card>(
      () => import('./CareDialog.svelte'),
      ({ mind }) => !!(mind?.stabilise ?? mind?.snapOut),
    ),
  },
  {
    id: 'wake',
    label: 'Wake',
    group: 'Recovery',
    keywords: ['fainted', 'shaken', 'rouse'],
    scope: 'character',
    applies: ({ mind }) => !!mind?.insanities.some(isOutCold),
    run: ([who = '']) => act({ type: 'wake', who }),
  },
  {
    id: 'spell',
    label: 'Cast a spell…',
    group: 'Recovery',
    keywords: ['magic', 'cure'],
    ...forSeveral(() => import('./SpellDialog.svelte'), hasMind),
  },
  {
    id: 'atonement',
    label: 'Atonement…',
    group: 'Recovery',
    keywords: ['refund', 'geas'],
    ...forOne(() => import('./AtonementDialog.svelte'), hasMind),
  },
  {
    id: 'finish-quest',
    label: 'Finish a quest…',
    group: 'Recovery',
    keywords: ['geas', 'refund'],
    ...forOne<D20Card>(
      () => import('./QuestDialog.svelte'),
      ({ mind }) => !!mind?.quests.length,
    ),
  },
  {
    id: 'downtime',
    label: 'Downtime…',
    group: 'Recovery',
    keywords: ['therapy', 'rest'],
    ...forSeveral(() => import('./DowntimeDialog.svelte'), hasMind),
  },
  {
    id: 'level',
    label: 'New level',
    group: 'Recovery',
    keywords: ['level up'],
    scope: 'party',
    applies: hasMind,
    run: (who) => act({ type: 'level', who }),
  },
  {
    id: 'award',
    label: 'Story award…',
    group: 'Recovery',
    keywords: ['reward', 'gain'],
    scope: 'party',
    applies: hasMind,
    run: (who) =>
      openDialog(import('../../play/AwardDialog.svelte'), {
        cards: mindedCards(who),
        ticked: mindedAmong(who),
        commandOf: (award) => ({ type: 'award', ...award }),
      }),
  },

  {
    id: 'impose',
    label: 'Impose an insanity…',
    group: 'Mind',
    keywords: ['episode', 'madness'],
    ...forOne(() => import('./ImposeDialog.svelte'), hasMind),
  },
  {
    id: 'insanity',
    label: 'Change or end an insanity…',
    group: 'Mind',
    keywords: ['shorten', 'form', 'episode'],
    ...forOne<D20Card>(
      () => import('./InsanityDialog.svelte'),
      ({ mind }) => !!mind?.insanities.length,
    ),
  },
  {
    id: 'wisdom',
    label: 'Wisdom and maximum…',
    group: 'Mind',
    keywords: ['increase', 'drain', 'damage', 'boost', 'cut'],
    ...forOne(() => import('./WisdomDialog.svelte'), hasMind),
  },
  { ...showScars, applies: hasMind },
  {
    id: 'habituation',
    label: 'Habituation…',
    group: 'Mind',
    keywords: ['reset'],
    ...forSeveral<D20Card>(
      () => import('./HabituationDialog.svelte'),
      ({ mind }, { rules }) => !!mind && rules.habituation,
    ),
  },
  {
    id: 'correct',
    label: 'Correct a mistake…',
    group: 'Mind',
    keywords: ['typo', 'score', 'tally', 'starting'],
    ...forOne(() => import('./CorrectionDialog.svelte'), hasMind),
  },
]
