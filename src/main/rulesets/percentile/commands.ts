import type { PERCENTILE_COMMANDS } from '../../../shared/rulesets/percentile/commands'
import { MADNESS_NAMES } from '../../../shared/rulesets/percentile/madness'
import { count } from '../../../shared/words'
import { INSANITY, RECORDS, THREAT, type CommandRules } from '../../engine/commands'
import { withNormalAward, withNormalLoss } from '../../engine/rolling'
import type { Rules } from '../../engine/rules'
import { checkTitle } from '../../engine/titles'
import { condense } from './condensing'
import { conditionsOf } from './conditions'
import { PERCENTILE_EVENTS, type PercentileEvent } from './events'
import { alter, correct, enter, impose } from './rules/by-hand'
import { care, MONTH } from './rules/care'
import { believe, check, checkReality } from './rules/check'
import { letGo } from './rules/owing'
import { end, judgeHardening } from './rules/points'
import { award, develop, helpSelf, rest } from './rules/recovery'
import type { PercentileTurn, PercentileWorld } from './state'

const PLAYED = { news: true, dice: 'table', appearance: true } as const
const RECOVERY = { ...PLAYED, kind: 'recovery' } as const

/** For a rule that can move Sanity or Mythos. */
function judged<C>(run: (turn: PercentileTurn, command: C) => void): typeof run {
  return (turn, command) => {
    run(turn, command)
    for (const who of new Set(turn.events.flatMap((event) => event.who ?? []))) judgeHardening(turn, who)
  }
}

const COMMANDS: CommandRules<typeof PERCENTILE_COMMANDS, PercentileWorld, PercentileEvent> = {
  'percentile/check': {
    ...THREAT,
    run: judged(check),
    normalise: withNormalLoss,
    title: ({ loss, modifier, mythos, tome, study }) =>
      tome
        ? `${study ? 'Full study' : 'First reading'} of a tome, ${loss}`
        : checkTitle(loss, modifier) + (mythos ? ', of the Mythos' : ''),
  },
  'percentile/reality': {
    ...PLAYED,
    kind: 'checks',
    run: judged(checkReality),
    title: () => 'Reality check',
  },
  'percentile/believe': { ...PLAYED, kind: 'lore', run: judged(believe), title: () => 'Coming to believe' },
  'percentile/let-go': { ...RECORDS, run: letGo, title: () => 'Missed checks let go' },
  'percentile/rest': { ...RECOVERY, run: rest, title: () => 'A safe rest' },
  'percentile/award': {
    ...RECOVERY,
    run: award,
    normalise: withNormalAward,
    title: ({ points }) => `Award of ${points}`,
    unmoved: (_, { percentile }) => percentile && 'regains nothing',
  },
  'percentile/self-help': {
    ...RECOVERY,
    run: judged(helpSelf),
    title: ({ key }) => (key ? 'Self-help with a key connection' : 'Self-help'),
  },
  'percentile/develop': {
    ...RECOVERY,
    run: develop,
    title: () => 'Development phase',
    outcome: () => 'Development phase',
    unmoved: () => 'is not used to any creature',
  },
  'percentile/care': {
    ...RECOVERY,
    dice: 'app',
    run: judged(care),
    title: ({ months }) => (months === 'cured' ? 'Care until cured' : `${count(months, 'month')} of care`),
    outcome: ({ before, world }) =>
      `${count(Math.round((world.clock - before.clock) / MONTH), 'month')} of care`,
  },
  'percentile/impose': {
    ...INSANITY,
    run: impose,
    title: ({ kind }) => `${MADNESS_NAMES[kind === 'summary' ? 'bout' : kind]} imposed`,
  },
  'percentile/alter': {
    ...INSANITY,
    run: alter,
    title: ({ seconds }) => (seconds === 0 ? 'Madness ended' : 'Madness changed'),
  },
  'percentile/correct': { ...RECORDS, bookkeeping: true, run: judged(correct), title: () => 'Correction' },
}

function endWhatIsDue(turn: PercentileTurn, who: string): boolean {
  if (turn.character(who).percentile)
    end(turn, who, 'time', ({ endsAt }) => endsAt !== null && endsAt <= turn.world.clock)
  return false
}

export const PERCENTILE_RULES: Rules<PercentileWorld, PercentileEvent> = {
  initial: { world: {}, character: { percentile: null } },
  commands: COMMANDS,
  events: PERCENTILE_EVENTS,
  rolls: {
    'percentile/idea': { label: 'Idea roll', by: 'player', verdict: true },
    'percentile/luck': { label: 'Luck', by: 'player' },
    'percentile/tens': {
      label: 'Bonus tens die',
      by: 'player',
      reading: 'Tap 1 to 9 for 10 to 90, and 10 for 00.',
    },
    'percentile/care': { label: 'Care', by: 'gm' },
    'percentile/telling': { label: 'Bout', by: 'gm' },
    'percentile/hours': { label: 'Hours insane', by: 'gm', inPassing: true },
    'percentile/rounds': { label: 'Rounds', by: 'gm', inPassing: true },
    'percentile/boutHours': { label: 'Hours of the bout', by: 'gm', inPassing: true },
  },
  conditions: conditionsOf,
  joined: (turn, who, { percentile }) => percentile && enter(turn, who, percentile),
  leftOrReturned: (turn, { id }) => endWhatIsDue(turn, id),
  clock: {
    nextDue: ({ percentile }) =>
      percentile?.madnesses.reduce((first, { endsAt }) => Math.min(first, endsAt ?? Infinity), Infinity) ??
      Infinity,
    settle: endWhatIsDue,
  },
  condense,
}
