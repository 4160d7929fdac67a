import type { HouseRules } from '../../../../shared/house-rules'
import { zeros } from '../../../forecast/chances'
import { noReturn, shockThreshold, target } from '../rules/thresholds'
import type { Minded } from '../state'

/** The scores that a character can fall to, indexed upwards from the point of no return. */
export interface SanityRange {
  /** The indexes of Sanity 0, and of their present Sanity. */
  zero: number
  top: number
  shockAt: number
  /** The chance that d% is at or under the target, at each index. */
  passing: number[]
  /** The target is Sanity itself, as it is for most. */
  ordinary: boolean
}

export function passChance(character: Minded, sanity: number): number {
  return Math.max(0, target(character, sanity)) / 100
}

export function sanityRange(character: Minded, rules: HouseRules): SanityRange {
  const { scores, sanity } = character.mind
  const zero = -noReturn(scores, rules)
  const passing = zeros(zero + sanity + 1)
  for (let index = 0; index < passing.length; index++) passing[index] = passChance(character, index - zero)
  return {
    zero,
    top: zero + sanity,
    shockAt: shockThreshold(scores, rules),
    passing,
    ordinary: character.substitute === null,
  }
}
