import { z } from 'zod'
import { whole } from './fields'
import { LIMITS } from './limits'
import { parseLoss, type Side } from './loss'
import { attempt, refuse } from './result'
import { signed } from './words'

const BAD_AWARD = `An award must be a whole number from 0 to ${signed(LIMITS.points)}, or dice such as 1d6 or 2d4+1.`
const DICE = /^\d*d\d+([-+]\d*(d\d+)?)*$/i

/** So many points, or dice that each character rolls. */
export const awardPoints = z.union([whole('An award', 0, LIMITS.points), z.string()], { error: BAD_AWARD })
export type AwardPoints = z.output<typeof awardPoints>

export interface Award {
  who: string[]
  points: AwardPoints
  cause?: string
}

export function parseAward(dice: string): Side {
  const plain = dice
    .normalize('NFKC')
    .replace(/\s*([-+−])\s*/g, '$1')
    .replaceAll('−', '-')
    .trim()
  const read = DICE.test(plain) ? attempt(() => parseLoss(plain).failure) : null
  return read?.ok ? read.value : refuse('bad-award', BAD_AWARD, 'points')
}
