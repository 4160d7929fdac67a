import { SOURCE_NAMES, SOURCES } from '../../../shared/rulesets/bonds/sources'
import type { BondsCard } from '../../../shared/rulesets/bonds/views'
import { showScars } from '../../play/character-actions'
import { act, openDialog } from '../../state'
import { forOne, forSeveral, type Action } from '../../state/action'
import { isAgent, isSane, saneAmong, saneCards } from './cards'
import { lossCheck } from './check.svelte'

const sourceKeys = SOURCES.map((source): Action => ({
  id: `bonds/${source}`,
  label: `The loss is from ${SOURCE_NAMES[source]}`,
  group: 'Table',
  keys: source.charAt(0),
  scope: 'app',
  run: () => lossCheck.setSource(source),
}))

const exhaustion = (exhausted: boolean): Action<BondsCard> => ({
  id: exhausted ? 'bonds/exhaust' : 'bonds/refresh',
  label: exhausted ? 'Exhausted' : 'No longer exhausted',
  group: 'Mind',
  keywords: ['tired'],
  scope: 'party',
  applies: (card) => isSane(card) && card.agent?.exhausted !== exhausted,
  run: (who) => act({ type: 'bonds/exhaust', who: saneAmong(who), exhausted }),
})

export const actions: Action<BondsCard>[] = [
  ...lossCheck.actions,
  ...sourceKeys,
  {
    id: 'bonds/sleep',
    label: 'Sleep…',
    group: 'Recovery',
    keywords: ['rest', 'night', 'willpower'],
    ...forSeveral(() => import('./SleepDialog.svelte'), isSane),
  },
  {
    id: 'bonds/home',
    label: 'Home scene…',
    group: 'Recovery',
    keywords: ['downtime', 'therapy', 'pursuit', 'training'],
    ...forSeveral(() => import('./HomeDialog.svelte'), isSane),
  },
  {
    id: 'bonds/award',
    label: 'Story award…',
    group: 'Recovery',
    keywords: ['reward', 'gain'],
    scope: 'party',
    applies: isSane,
    run: (who) =>
      openDialog(import('../../play/AwardDialog.svelte'), {
        cards: saneCards(who),
        ticked: saneAmong(who),
        commandOf: (award) => ({ type: 'bonds/award', ...award }),
      }),
  },
  {
    id: 'bonds/motivate',
    label: 'Play to a motivation',
    group: 'Recovery',
    keywords: ['willpower'],
    scope: 'character',
    several: true,
    applies: isSane,
    run: (who) => act({ type: 'bonds/motivate', who }),
  },
  {
    id: 'bonds/bonds',
    label: 'Bonds…',
    group: 'Mind',
    keywords: ['teammate'],
    ...forOne(() => import('./BondsDialog.svelte'), isAgent),
  },
  {
    id: 'bonds/motivations',
    label: 'Motivations…',
    group: 'Mind',
    ...forOne(() => import('./MotivationsDialog.svelte'), isAgent),
  },
  {
    id: 'bonds/scores',
    label: 'Willpower and scores…',
    group: 'Mind',
    keywords: ['correct', 'mistake', 'pow', 'cha', 'breaking point', 'marks'],
    ...forOne(() => import('./ScoresDialog.svelte')),
  },
  {
    id: 'bonds/lore',
    label: 'Unnatural lore…',
    group: 'Mind',
    keywords: ['maximum', 'tome'],
    ...forOne(() => import('./LoreDialog.svelte'), isAgent),
  },
  exhaustion(true),
  exhaustion(false),
  {
    id: 'bonds/insanity',
    label: 'Episodes and remission…',
    group: 'Mind',
    keywords: ['acute', 'disorder', 'change', 'end', 'insanity'],
    ...forOne<BondsCard>(
      () => import('./InsanityDialog.svelte'),
      ({ agent }) => !!agent?.insanities.some(({ kind }) => kind !== 'permanent'),
    ),
  },
  {
    id: 'bonds/impose',
    label: 'Impose an insanity…',
    group: 'Mind',
    keywords: ['disorder', 'madness'],
    ...forOne(() => import('./ImposeDialog.svelte'), isSane),
  },
  { ...showScars, applies: isAgent },
]
