import type { BONDS_COMMANDS } from '../../../shared/rulesets/bonds/commands'
import { SOURCE_NAMES } from '../../../shared/rulesets/bonds/sources'
import { INSANITY, RECORDS, THREAT, type CommandRules } from '../../engine/commands'
import { withNormalAward, withNormalLoss } from '../../engine/rolling'
import type { Rules } from '../../engine/rules'
import { awardTitle, checkTitle } from '../../engine/titles'
import { conditionsOf } from './conditions'
import { BONDS_EVENTS, eventsOf, type BondsEvent } from './events'
import { setBonds } from './rules/bonds'
import { check } from './rules/check'
import { homeScene } from './rules/home'
import { alter, endInsanities, endInsanity, impose, startEpisode } from './rules/insanity'
import { award, exhaust, motivate, sleep } from './rules/recovery'
import { correct, enterAgent, learn, setMotivations } from './rules/scores'
import type { BondsWorld } from './state'

const RECOVERY = { kind: 'recovery', news: true, dice: 'table', appearance: true } as const
const BOOKKEEPING = { ...RECORDS, bookkeeping: true } as const

const COMMANDS: CommandRules<typeof BONDS_COMMANDS, BondsWorld, BondsEvent> = {
  'bonds/check': {
    ...THREAT,
    run: check,
    normalise: withNormalLoss,
    title: ({ loss, modifier, source }) =>
      checkTitle(loss, modifier) + (source ? `, from ${SOURCE_NAMES[source]}` : ''),
  },
  'bonds/sleep': { ...RECOVERY, run: sleep, title: () => 'A night’s sleep' },
  'bonds/home': { ...RECOVERY, vetoable: true, run: homeScene, title: () => 'Home scene' },
  'bonds/award': {
    ...RECOVERY,
    run: award,
    normalise: withNormalAward,
    title: ({ points }) => `Story award of ${points}`,
    outcome: ({ command, events }) =>
      awardTitle(
        eventsOf(events, 'bonds/sanity-changed').map(({ change }) => change),
        command.points,
      ),
    unmoved: (_, { agent }) => agent && 'regains nothing',
  },
  'bonds/motivate': {
    ...RECOVERY,
    run: motivate,
    title: () => 'Playing to a motivation',
    unmoved: (_, { agent }) => agent && 'has full Willpower already',
  },
  'bonds/exhaust': { ...INSANITY, kind: 'records', run: exhaust, title: () => 'Exhaustion' },
  'bonds/lore': { ...BOOKKEEPING, news: true, run: learn, title: () => 'Unnatural lore' },
  'bonds/scores': { ...BOOKKEEPING, run: correct, title: () => 'Scores changed' },
  'bonds/bonds': { ...BOOKKEEPING, run: setBonds, title: () => 'Bonds changed' },
  'bonds/motivations': { ...BOOKKEEPING, run: setMotivations, title: () => 'Motivations changed' },
  'bonds/episode': { ...INSANITY, vetoable: true, run: startEpisode, title: () => 'Acute episode' },
  'bonds/impose': {
    ...INSANITY,
    run: impose,
    title: ({ source }) => `${source ? 'Disorder' : 'Temporary insanity'} imposed`,
  },
  'bonds/alter': { ...INSANITY, run: alter, title: () => 'Insanity changed' },
  'bonds/end': {
    ...INSANITY,
    run: (turn, { who, insanity }) => endInsanity(turn, who, insanity, 'gm'),
    title: () => 'Insanity ended',
  },
}

export const BONDS_RULES: Rules<BondsWorld, BondsEvent> = {
  initial: { world: {}, character: { agent: null } },
  commands: COMMANDS,
  events: BONDS_EVENTS,
  rolls: {
    'bonds/project': { label: 'Project', by: 'player' },
    'bonds/repress': { label: 'Repress', by: 'player' },
    'bonds/resist': { label: 'Holding it off', by: 'player', verdict: true },
    'bonds/sleep': { label: 'Getting to sleep', by: 'player', verdict: true },
    'bonds/episode': { label: 'Against an episode', by: 'gm', verdict: true },
    'bonds/adapt': { label: 'Adapting', by: 'player' },

    'bonds/effect': { label: 'Effect', by: 'player' },
    'bonds/reaction': { label: 'Reaction', by: 'gm' },
    'bonds/strike': { label: 'Strike out a motivation', by: 'gm' },
    'bonds/remission': { label: 'Remission', by: 'gm' },
  },
  conditions: conditionsOf,
  joined(turn, who, { bonds }, field) {
    if (bonds) enterAgent(turn, who, bonds, `${field}.bonds.`)
  },
  /** The clock passes by those who have left, so nothing may be waiting on it. */
  leftOrReturned(turn, { id, agent }) {
    if (agent) endInsanities(turn, id, 'time', ({ endsAt }) => endsAt !== undefined)
  },
  clock: {
    nextDue: ({ agent }) => agent?.insanities.find(({ endsAt }) => endsAt !== undefined)?.endsAt ?? Infinity,
    settle(turn, who) {
      endInsanities(turn, who, 'time', ({ endsAt }) => endsAt === turn.world.clock)
      return false
    },
  },
}
