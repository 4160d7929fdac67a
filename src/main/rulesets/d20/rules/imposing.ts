import type { CommandOf } from '../../../../shared/commands'
import { refuse } from '../../../../shared/result'
import { INSANITIES, isTemporary, type Insanity } from '../../../../shared/rulesets/d20/insanity'
import { requireEffect, rollEffect } from '../../../engine/rolling'
import { minded, type D20Turn } from '../state'
import { beginInsanity, endInsanities } from './insanity'
import { setSanity, stabilise } from './points'
import { noReturn, suffers } from './thresholds'

export function impose(turn: D20Turn, { who, kind, effect, seconds }: CommandOf<'impose'>): void {
  const { name, mind } = minded(turn, who)
  if (!isTemporary({ kind }) && suffers(mind, kind))
    refuse('already-insane', `${name} already has that kind of insanity.`, 'kind')
  if (effect) requireEffect(turn.world, INSANITIES[kind].table, effect)
  if (seconds === 0) refuse('no-time', 'An insanity must last for some time.', 'seconds')
  if (kind === 'permanent') setSanity(turn, who, noReturn(mind.scores, turn.world.rules), 'gm')
  beginInsanity(turn, who, kind, { effect, seconds })
}

function running(turn: D20Turn, who: string, id: string): Insanity {
  const { name, mind } = minded(turn, who)
  return (
    mind.insanities.find((insanity) => insanity.id === id) ??
    refuse('unknown-insanity', `${name} has no such insanity.`, 'insanity')
  )
}

export function alter(
  turn: D20Turn,
  { who, insanity: id, seconds, effect: given }: CommandOf<'alter'>,
): void {
  const old = running(turn, who, id)
  const { table } = INSANITIES[old.kind]
  if (seconds !== undefined && old.endsAt === null)
    refuse('no-timer', 'Permanent insanity has no timer.', 'seconds')
  if (seconds === 0) return endByHand(turn, { who, insanity: id })

  if (given && given !== 'roll') requireEffect(turn.world, table, given)
  const effect = given === 'roll' ? rollEffect(turn, who, table) : (given ?? old.effect)
  const endsAt = seconds === undefined ? old.endsAt : turn.world.clock + seconds
  const { woken, ...unwoken } = old
  turn.emit({
    type: 'insanity-altered',
    who,
    insanity: { ...(effect === old.effect ? old : unwoken), effect, endsAt },
  })
}

/** Ending permanent insanity leaves a stable 0, as the heal spell does. */
export function endByHand(
  turn: D20Turn,
  { who, insanity: id }: Omit<CommandOf<'end-insanity'>, 'type'>,
): void {
  const { kind } = running(turn, who, id)
  endInsanities(turn, who, 'gm', (insanity) => insanity.id === id)
  if (kind === 'permanent') stabilise(turn, who, 'gm')
}
