import { refuse } from '../../../../shared/result'
import { INSANITIES, type Insanity, type InsanityKind } from '../../../../shared/rulesets/d20/insanity'
import { DAY, HOUR, ROUND } from '../../../../shared/time'
import { rollEffect } from '../../../engine/rolling'
import type { EventOf } from '../events'
import { minded, type D20Turn, type Minded } from '../state'
import { episodesOf } from './thresholds'

function rollDuration(turn: D20Turn, who: string, kind: Exclude<InsanityKind, 'permanent'>): number {
  switch (kind) {
    case 'short':
      return (turn.roll(who, 'duration', '1d10', 'in rounds', 4) + 4) * ROUND
    case 'long':
      return turn.roll(who, 'duration', '1d10', 'in tens of hours') * 10 * HOUR
    case 'indefinite':
      return Math.max(1, Math.round(turn.roll(who, 'months', '1d6') * turn.world.rules.daysPerMonth * DAY))
  }
}

/** What is not `given` is rolled, but for permanent insanity, which has no end and needs no form. */
export function beginInsanity(
  turn: D20Turn,
  who: string,
  kind: InsanityKind,
  given: { effect?: string; seconds?: number } = {},
): void {
  const { clock } = turn.world
  const { table } = INSANITIES[kind]
  const lasting = kind === 'permanent'
  const endsAt = lasting ? null : clock + (given.seconds ?? rollDuration(turn, who, kind))
  const effect = given.effect ?? (lasting ? null : rollEffect(turn, who, table))
  const id = turn.newId(`-${who}-${kind}`)
  turn.emit({ type: 'insanity-began', who, insanity: { id, kind, effect, beganAt: clock, endsAt } })
}

export function endInsanities(
  turn: D20Turn,
  who: string,
  by: EventOf<'insanity-ended'>['by'],
  which: (insanity: Insanity) => boolean,
): void {
  for (const insanity of minded(turn, who).mind.insanities.filter(which))
    turn.emit({ type: 'insanity-ended', who, insanity, by })
}

/** The temporary episode that the GM named, or else the oldest. */
export function episodeToEnd({ name, mind }: Minded, id?: string): Insanity {
  const episode = episodesOf(mind).find((episode) => id === undefined || episode.id === id)
  return (
    episode ??
    refuse(
      'no-episode',
      `${name} has no ${id === undefined ? '' : 'such '}temporary episode to end.`,
      'insanity',
    )
  )
}
