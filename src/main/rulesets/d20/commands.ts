import { refuse } from '../../../shared/result'
import type { D20_COMMANDS } from '../../../shared/rulesets/d20/commands'
import { INSANITIES } from '../../../shared/rulesets/d20/insanity'
import { needsCasterLevel, SPELLS } from '../../../shared/rulesets/d20/spells'
import { makeDuration } from '../../../shared/time'
import { count } from '../../../shared/words'
import { INSANITY, RECORDS, THREAT, type CommandRules } from '../../engine/commands'
import { withNormalAward, withNormalLoss } from '../../engine/rolling'
import type { Rules } from '../../engine/rules'
import { awardTitle, checkTitle } from '../../engine/titles'
import { nameIn } from '../../engine/world'
import { condense } from './condensing'
import { conditionsOf } from './conditions'
import { D20_EVENTS, eventsOf, type D20Event } from './events'
import { finishQuest } from './rules/atonement'
import { care, wake } from './rules/care'
import { check } from './rules/check'
import { correct, enterMind } from './rules/corrections'
import { downtime, hoursIn } from './rules/downtime'
import { alter, endByHand, impose } from './rules/imposing'
import { beyondHelp } from './rules/points'
import { award, changeScores, gainLevel } from './rules/recovery'
import { leaveOrReturn } from './rules/retirement'
import { forgetCreatures, resetHabituation } from './rules/softening'
import { cast } from './rules/spells'
import { nextDue, settle, slideWarning } from './rules/time'
import { mindsInStory, type D20World } from './state'

const RECOVERY = { kind: 'recovery', news: true, dice: 'table' } as const
const MAGIC = { kind: 'spells', news: true, dice: 'table' } as const

const COMMANDS: CommandRules<typeof D20_COMMANDS, D20World, D20Event> = {
  check: {
    ...THREAT,
    run: check,
    normalise: withNormalLoss,
    title: ({ loss, modifier }) => checkTitle(loss, modifier),
  },
  care: {
    ...RECOVERY,
    appearance: true,
    run: care,
    title: ({ aim, healer }, world) =>
      `${aim === 'stabilise' ? 'Stabilising' : 'Immediate care'} by ${typeof healer === 'string' ? nameIn(world, healer) : healer.name}`,
  },
  downtime: {
    ...RECOVERY,
    dice: 'app',
    appearance: true,
    run: downtime,
    title: ({ days, until }, world) =>
      until
        ? `Downtime until ${nameIn(world, until)} recovers`
        : days === 'restored'
          ? 'Downtime until restored'
          : `Downtime of ${count(days, 'day')}`,
    outcome({ events, before, world }) {
      const hours = hoursIn(events)
      return `Downtime of ${makeDuration(world.clock - before.clock)}${hours > 0 ? `, with ${count(hours, 'hour')} of therapy` : ''}`
    },
  },
  wake: { ...RECOVERY, appearance: true, run: wake, title: () => 'Woken' },
  level: { ...RECOVERY, run: gainLevel, title: () => 'New level' },
  award: {
    ...RECOVERY,
    appearance: true,
    run: award,
    normalise: withNormalAward,
    title: ({ points }) => `Story award of ${points}`,
    outcome: ({ command, events }) =>
      awardTitle(
        eventsOf(events, 'sanity-changed').flatMap(({ by, change }) => (by === 'award' ? change : [])),
        command.points,
      ),
    unmoved: ({ points }, character) =>
      points !== 0 && !beyondHelp(character) ? 'is already at the maximum' : null,
  },
  scores: { ...RECORDS, news: true, run: changeScores, title: () => 'Wisdom and maximum' },
  cast: {
    ...MAGIC,
    appearance: true,
    run: cast,
    title: ({ spell, casterLevel }) =>
      SPELLS[spell].name + (needsCasterLevel(SPELLS[spell]) ? ` at caster level ${casterLevel}` : ''),
  },
  'finish-quest': { ...MAGIC, run: finishQuest, title: () => 'Quest finished' },
  impose: { ...INSANITY, run: impose, title: ({ kind }) => `${INSANITIES[kind].name} imposed` },
  alter: {
    ...INSANITY,
    run: alter,
    title: ({ seconds }) => (seconds === 0 ? 'Insanity ended' : 'Insanity changed'),
  },
  'end-insanity': { ...INSANITY, run: endByHand, title: () => 'Insanity ended' },
  correct: { ...RECORDS, bookkeeping: true, run: correct, title: () => 'Correction' },
  'reset-habituation': { ...RECORDS, run: resetHabituation, title: () => 'Habituation reset' },
}

export const D20_RULES: Rules<D20World, D20Event> = {
  initial: {
    world: { outsiders: [] },
    character: { level: 1, healRanks: 0, healBonus: 0, substitute: null, mind: null },
  },
  commands: COMMANDS,
  events: D20_EVENTS,
  rolls: {
    shock: { label: 'Shock check', by: 'player', verdict: true },
    kind: { label: 'Short or long', by: 'gm' },
    duration: { label: 'Duration', by: 'gm', inPassing: true },
    months: { label: 'Months', by: 'gm', inPassing: true },
    heal: { label: 'Heal check', by: 'gm', verdict: true },
    hours: { label: 'Hours', by: 'gm' },
  },
  conditions: conditionsOf,
  sheet: ({ level = 1, healRanks = 0, healBonus = healRanks, substitute = null }) => ({
    level,
    healRanks,
    healBonus,
    substitute,
  }),
  joined(turn, who, entered, field) {
    const { name, wisdom, sanity } = entered
    if (wisdom !== undefined) enterMind(turn, who, { ...entered, wisdom }, `${field}.sanity`)
    else if (sanity !== undefined)
      refuse('no-wisdom', `${name} has a Sanity score but no Wisdom.`, `${field}.wisdom`)
  },
  sessionBegan(turn) {
    for (const { id } of mindsInStory(turn.world)) forgetCreatures(turn, id)
  },
  leftOrReturned: leaveOrReturn,
  clock: { nextDue, settle, warning: slideWarning },
  condense,
}
