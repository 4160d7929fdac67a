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
  /** The target at each index, and the chance that an unmodified d% is at or under it. */
  targets: number[]
  passing: number[]
  /** The target is Sanity itself, as it is for most. */
  ordinary: boolean
}

export function sanityRange(character: Minded, rules: HouseRules): SanityRange {
  const { scores, sanity } = character.mind
  const zero = -noReturn(scores, rules)
  const targets = Array.from({ length: zero + sanity + 1 }, (_, index) => target(character, index - zero))
  const passing = zeros(targets.length)
  targets.forEach((under, index) => (passing[index] = Math.max(0, under) / 100))
  return {
    zero,
    top: zero + sanity,
    shockAt: shockThreshold(scores, rules),
    targets,
    passing,
    ordinary: character.substitute === null,
  }
}
