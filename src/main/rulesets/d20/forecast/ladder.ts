import type { HouseRules } from '../../../../shared/house-rules'
import { zeros } from '../../../forecast/chances'
import { noReturn, shockThreshold, target } from '../rules/thresholds'
import type { Minded } from '../state'

/** The scores that a character can fall to, as rungs counted up from the point of no return at rung 0. */
export interface Ladder {
  /** The rungs of Sanity 0, and of their present Sanity. */
  zero: number
  top: number
  shockAt: number
  /** The chance that d% is at or under the target, on each rung. */
  passing: number[]
  /** The target is Sanity itself, as it is for most. */
  ordinary: boolean
}

export function passChance(character: Minded, sanity: number): number {
  return Math.max(0, target(character, sanity)) / 100
}

export function ladderOf(character: Minded, rules: HouseRules): Ladder {
  const { scores, sanity } = character.mind
  const zero = -noReturn(scores, rules)
  const passing = zeros(zero + sanity + 1)
  for (let rung = 0; rung < passing.length; rung++) passing[rung] = passChance(character, rung - zero)
  return {
    zero,
    top: zero + sanity,
    shockAt: shockThreshold(scores, rules),
    passing,
    ordinary: character.substitute === null,
  }
}
