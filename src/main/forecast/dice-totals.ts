import type { Die } from '../engine/dice'
import { certainly, sum, zeros } from './chances'

/** The chance of each total of some dice, from `least` upwards. */
export interface Totals {
  least: number
  chances: number[]
}

/** Totals past `ceiling` are counted as `ceiling`, which spares most of the work on huge dice. */
export function totalsOf(dice: Die[], constant = 0, ceiling = Infinity): Totals {
  const least = dice.reduce((total, die) => total + die.least, constant)
  if (least >= ceiling) return { least: ceiling, chances: certainly(0, 1) }

  const reach = ceiling - least
  let chances = certainly(0, 1)
  let width = 0
  for (const die of dice) {
    width += die.most - die.least
    chances = withDie(chances, die.most - die.least + 1, width, reach)
  }
  if (width > reach) chances[reach] = Math.max(Number.EPSILON, 1 - sum(chances, 0, reach))
  return { least, chances }
}

/** A running sum gives the rising half. The falling half is its mirror, as subtracting would drown its tail. */
function withDie(before: number[], faces: number, width: number, reach: number): number[] {
  const after = zeros(Math.min(width, reach) + 1)
  let running = 0
  let total = 0
  for (; total < after.length && 2 * total <= width; total++) {
    if (total < before.length) running += before[total] ?? 0
    if (total >= faces) running -= before[total - faces] ?? 0
    after[total] = running / faces
  }
  for (; total < after.length; total++) after[total] = after[width - total] ?? 0
  return after
}
