import { definedIn } from '../../shared/collections'
import type { Command, CommandOf, CommandType } from '../../shared/commands'
import { defineGauge, removeGaugeKind } from '../rulesets/gauges/rules/kinds'
import { mark, setFinalState, setForm } from '../rulesets/gauges/rules/marks'
import { oppose } from '../rulesets/gauges/rules/opposed'
import { removeGauge, setGauge } from '../rulesets/gauges/rules/sizing'
import { edit, join, setPresence } from './party'
import { settleRetirements, sparingRetired } from './retirement'
import { finishQuest } from '../rulesets/d20/rules/atonement'
import { care } from '../rulesets/d20/rules/care'
import { check } from '../rulesets/d20/rules/check'
import { correct } from '../rulesets/d20/rules/corrections'
import { downtime } from '../rulesets/d20/rules/downtime'
import { alter, endByHand, impose } from '../rulesets/d20/rules/imposing'
import { award, changeScores, gainLevel } from '../rulesets/d20/rules/recovery'
import { resetHabituation } from '../rulesets/d20/rules/softening'
import { cast } from '../rulesets/d20/rules/spells'
import { passTime } from '../rulesets/d20/rules/time'
import { endSession, leaveSession, startSession } from './sessions'
import type { Turn } from './turn'

const RULES: { [Type in CommandType]: (turn: Turn, command: CommandOf<Type>) => unknown } = {
  join,
  edit,
  presence: setPresence,
  'start-session': startSession,
  'end-session': endSession,
  'house-rules': (turn, { rules }) => turn.emit({ type: 'rules-changed', rules: definedIn(rules) }),
  check,
  advance: (turn, { seconds }) => passTime(turn, seconds),
  care,
  downtime,
  level: gainLevel,
  award,
  scores: changeScores,
  cast,
  'finish-quest': finishQuest,
  impose,
  alter,
  'end-insanity': endByHand,
  correct,
  'reset-habituation': resetHabituation,
  gauge: setGauge,
  'remove-gauge': removeGauge,
  'define-gauge': defineGauge,
  'remove-gauge-kind': removeGaugeKind,
  oppose,
  mark,
  'gauge-form': setForm,
  'final-state': setFinalState,
}

/** Runs a command, or throws its refusal. After a long `idle` spell, the session that was running is over. */
export function play(turn: Turn, command: Command, idle: boolean): void {
  if (idle && command.type !== 'end-session') leaveSession(turn)
  const rule = RULES[command.type] as (turn: Turn, command: Command) => unknown
  const former = [...turn.world.party]
  rule(turn, sparingRetired(turn, command))
  settleRetirements(turn, former)
}
