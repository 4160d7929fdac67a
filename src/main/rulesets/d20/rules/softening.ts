import type { CommandOf } from '../../../../shared/commands'
import type { HouseRules } from '../../../../shared/house-rules'
import { mostOf, type Loss } from '../../../../shared/loss'
import { sameName } from '../../../../shared/words'
import { ruledLoss } from '../../../engine/rolling'
import type { EventOf } from '../events'
import { hasMind, minded, type D20Turn, type Mind, type Minded } from '../state'
import { abilityModifier, presentWisdom } from './thresholds'

/** What comes off each loss to a creature. */
export function resistance({ level, mind }: Minded, rules: HouseRules): number {
  return { off: 0, level, wisdom: Math.max(0, abilityModifier(presentWisdom(mind.scores))) }[rules.resistance]
}

function takenBy(mind: Mind, creature: string): number {
  return mind.habituation.find((taken) => sameName(taken.creature, creature))?.points ?? 0
}

/** How much more a kind of creature can take from a character in this session. */
export function habituationLeft(mind: Mind, creature: string, loss: Loss, rules: HouseRules): number {
  if (!rules.habituation) return Infinity
  return Math.max(0, mostOf(loss) - takenBy(mind, creature))
}

function adjust(turn: D20Turn, who: string, by: EventOf<'softened'>['by'], from: number, to: number): number {
  if (to !== from) turn.emit({ type: 'softened', who, by, from, to })
  return to
}

export function overrule(turn: D20Turn, who: string, points: number): number {
  return adjust(turn, who, 'gm', points, ruledLoss(turn, who, points))
}

/** A loss to a creature: resistance, then habituation, then the GM. */
export function soften(turn: D20Turn, who: string, rolled: number, creature: string, loss: Loss): number {
  const { rules } = turn.world
  const character = minded(turn, who)
  const { mind } = character
  const resisted = adjust(turn, who, 'resistance', rolled, Math.max(0, rolled - resistance(character, rules)))
  const inured = adjust(
    turn,
    who,
    'habituation',
    resisted,
    Math.min(resisted, habituationLeft(mind, creature, loss, rules)),
  )
  const points = overrule(turn, who, inured)
  if (rules.habituation && points > 0) {
    const habituation = [...without(mind, creature), { creature, points: takenBy(mind, creature) + points }]
    turn.emit({ type: 'habituated', who, habituation })
  }
  return points
}

function without(mind: Mind, creature: string): Mind['habituation'][number][] {
  return mind.habituation.filter((taken) => !sameName(taken.creature, creature))
}

/** Forgets one kind of creature, or all. */
export function forgetCreatures(turn: D20Turn, who: string, creature?: string): void {
  const { mind } = minded(turn, who)
  const habituation = creature === undefined ? [] : without(mind, creature)
  if (habituation.length < mind.habituation.length) turn.emit({ type: 'habituated', who, habituation })
}

export function resetHabituation(turn: D20Turn, { who, creature }: CommandOf<'reset-habituation'>): void {
  for (const id of who) if (hasMind(turn.character(id))) forgetCreatures(turn, id, creature)
}
