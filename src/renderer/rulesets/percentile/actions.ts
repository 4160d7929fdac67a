import { inStory } from '../../../shared/party'
import type { PercentileCard } from '../../../shared/rulesets/percentile/views'
import { showScars } from '../../play/character-actions'
import { act, openDialog } from '../../state'
import { forOne, forSeveral, type Action } from '../../state/action'
import { hasPsyche, isReachable, lossCheck, reachableAmong, table } from './cards'

export const actions: Action<PercentileCard>[] = [
  ...lossCheck.actions,
  {
    id: 'percentile/reality',
    label: 'Reality check',
    group: 'Mind',
    keywords: ['delusion'],
    scope: 'character',
    applies: isReachable,
    run: (who) => act({ type: 'percentile/reality', who }),
  },
  {
    id: 'percentile/read',
    label: 'Read a tome…',
    group: 'Mind',
    keywords: ['book', 'study', 'mythos'],
    ...forOne<PercentileCard>(() => import('./TomeDialog.svelte'), isReachable),
  },
  {
    id: 'percentile/believe',
    label: 'Come to believe',
    group: 'Mind',
    keywords: ['unbeliever'],
    scope: 'character',
    applies: (card) => isReachable(card) && !!card.percentile?.unbeliever,
    run: (who) => act({ type: 'percentile/believe', who }),
  },
  {
    id: 'percentile/impose',
    label: 'Impose a madness…',
    group: 'Mind',
    keywords: ['bout', 'insanity', 'phobia', 'mania'],
    ...forOne<PercentileCard>(() => import('./ImposeDialog.svelte'), isReachable),
  },
  { ...showScars, applies: hasPsyche },
  {
    id: 'percentile/correct',
    label: 'Correct a mistake…',
    group: 'Mind',
    keywords: ['typo', 'score', 'tally', 'hardened', 'used to', 'creature'],
    ...forOne(() => import('./CorrectionDialog.svelte')),
  },
  {
    id: 'percentile/rest',
    label: 'Safe rest',
    group: 'Recovery',
    keywords: ['sleep', 'night', 'new day'],
    scope: 'party',
    applies: isReachable,
    run: (who) => act({ type: 'percentile/rest', who: reachableAmong(who) }),
  },
  {
    id: 'percentile/award',
    label: 'Award…',
    group: 'Recovery',
    keywords: ['reward', 'gain', 'skill at 90'],
    scope: 'party',
    applies: isReachable,
    run: (who) =>
      openDialog(import('../../play/AwardDialog.svelte'), {
        title: 'Award',
        description: 'A skill that reaches 90 earns 2d6.',
        usual: '1d6',
        cards: table().cards.filter(inStory).filter(isReachable),
        ticked: reachableAmong(who),
        commandOf: (award) => ({ type: 'percentile/award', ...award }),
      }),
  },
  {
    id: 'percentile/self-help',
    label: 'Self-help…',
    group: 'Recovery',
    keywords: ['key connection'],
    ...forOne<PercentileCard>(() => import('./SelfHelpDialog.svelte'), isReachable),
  },
  {
    id: 'percentile/develop',
    label: 'Development phase',
    group: 'Recovery',
    keywords: ['used to'],
    scope: 'party',
    applies: isReachable,
    run: (who) => act({ type: 'percentile/develop', who: reachableAmong(who) }),
  },
  {
    id: 'percentile/care',
    label: 'Months of care…',
    group: 'Recovery',
    keywords: ['therapy', 'institution', 'asylum', 'analysis', 'downtime'],
    ...forSeveral<PercentileCard>(() => import('./CareDialog.svelte'), isReachable),
  },
]
