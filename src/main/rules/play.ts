import { definedIn } from '../../shared/collections'
import type { Command, CommandOf, CommandType } from '../../shared/commands'
import { defineGauge, removeGaugeKind } from './gauges/kinds'
import { mark, setFinalState, setForm } from './gauges/marks'
import { oppose } from './gauges/opposed'
import { removeGauge, setGauge } from './gauges/sizing'
import { edit, join, setPresence } from './party'
import { settleRetirements, sparingRetired } from './retirement'
import { finishQuest } from './sanity/atonement'
import { care } from './sanity/care'
import { check } from './sanity/check'
import { correct } from './sanity/corrections'
import { downtime } from './sanity/downtime'
import { alter, endByHand, impose } from './sanity/last-word'
import { award, changeScores, gainLevel } from './sanity/recovery'
import { resetHabituation } from './sanity/softening'
import { cast } from './sanity/spells'
import { passTime } from './sanity/time'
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
