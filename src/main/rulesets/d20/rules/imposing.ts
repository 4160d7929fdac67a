import type { CommandOf } from '../../../../shared/commands'
import {
  EFFECTS,
  INSANITIES,
  isTemporary,
  TABLES,
  effectsIn,
  type EffectId,
  type Insanity,
  type TableName,
} from '../../../../shared/rulesets/d20/insanity'
import { refuse } from '../../../../shared/result'
import type { Turn } from '../../../engine/turn'
import { beginInsanity, endInsanities, rollEffect } from './insanity'
import { setSanity, stabilise } from './points'
import { noReturn, suffers } from './thresholds'

/** Refuses an effect that no roll on the table could give. */
export function requireEffect(table: TableName, effect: EffectId): void {
  const reached = TABLES[table].flatMap(([, result]) =>
    result === 'longEffect' ? effectsIn(result) : [result],
  )
  if (!reached.includes(effect))
    refuse('wrong-table', `${EFFECTS[effect].name} is not a result on that table.`, 'effect')
}

export function impose(turn: Turn, { who, kind, effect, seconds }: CommandOf<'impose'>): void {
  const { name, mind } = turn.minded(who)
  if (!isTemporary({ kind }) && suffers(mind, kind))
    refuse('already-insane', `${name} already has that kind of insanity.`, 'kind')
  if (effect) requireEffect(INSANITIES[kind].table, effect)
  if (seconds === 0) refuse('no-time', 'An insanity must last for some time.', 'seconds')
  if (kind === 'permanent') setSanity(turn, who, noReturn(mind.scores, turn.world.rules), 'gm')
  beginInsanity(turn, who, kind, { effect, seconds })
}

function running(turn: Turn, who: string, id: string): Insanity {
  const { name, mind } = turn.minded(who)
  return (
    mind.insanities.find((insanity) => insanity.id === id) ??
    refuse('unknown-insanity', `${name} has no such insanity.`, 'insanity')
  )
}

export function alter(turn: Turn, { who, insanity: id, seconds, effect: given }: CommandOf<'alter'>): void {
  const old = running(turn, who, id)
  const { table } = INSANITIES[old.kind]
  if (seconds !== undefined && old.endsAt === null)
    refuse('no-timer', 'Permanent insanity has no timer.', 'seconds')
  if (seconds === 0) return endByHand(turn, { who, insanity: id })

  if (given && given !== 'roll') requireEffect(table, given)
  const effect = given === 'roll' ? rollEffect(turn, who, table) : (given ?? old.effect)
  const endsAt = seconds === undefined ? old.endsAt : turn.world.clock + seconds
  turn.emit({ type: 'insanity-altered', who, insanity: { ...old, effect, endsAt } })
}

/** Ending permanent insanity leaves a stable 0, as the heal spell does. */
export function endByHand(turn: Turn, { who, insanity: id }: Omit<CommandOf<'end-insanity'>, 'type'>): void {
  const { kind } = running(turn, who, id)
  endInsanities(turn, who, 'gm', (insanity) => insanity.id === id)
  if (kind === 'permanent') stabilise(turn, who, 'gm')
}
