import type { HouseRules } from '../../../shared/house-rules'
import { LIMITS } from '../../../shared/limits'
import { parseLoss, type Loss, type Side } from '../../../shared/loss'
import type { Die } from '../dice'
import { habituationLeft, resistance } from '../sanity/softening'
import { sanityFor } from '../sanity/thresholds'
import type { Minded } from '../world'
import { add } from './chances'
import { totalsOf, type Totals } from './totals'

/** The points that one side of a loss takes. Both arrays are indexed by points, up to `most`. */
export interface Points {
  least: number
  most: number
  exactly: Float64Array
  atLeast: Float64Array
}

/** What a loss takes on a passed check and on a failed one. With no check the two are the same. */
export interface Toll {
  loss: Loss
  passed: Points
  failed: Points
}

/** This much takes anyone to the point of no return, through any resistance. */
const OVERWHELMING = sanityFor(LIMITS.score) + 2 * LIMITS.score

export function tollOf(text: string): Toll {
  const loss = parseLoss(text)
  const failed = pointsOf(loss.failure)
  return { loss, failed, passed: loss.success ? pointsOf(loss.success) : failed }
}

/** What a creature's toll comes to after resistance and the habituation accrued so far. */
export function softened(toll: Toll, creature: string, character: Minded, rules: HouseRules): Toll {
  const resisted = resistance(character, rules)
  const left = habituationLeft(character.mind, creature, toll.loss, rules)
  if (resisted === 0 && left >= Math.max(toll.passed.most, toll.failed.most)) return toll
  const soften = ({ least, exactly }: Points): Points =>
    clamped({ least: least - resisted, chances: exactly.subarray(least) }, left)
  return { loss: toll.loss, passed: soften(toll.passed), failed: soften(toll.failed) }
}

/** The chance of losing at least `from` points, but fewer than `past`. */
export function between({ most, exactly, atLeast }: Points, from: number, past: number): number {
  if (from > most || from >= past) return 0
  if (past > most) return atLeast[from] ?? 0
  // The difference alone would round a very small chance to none.
  return Math.max((atLeast[from] ?? 0) - (atLeast[past] ?? 0), exactly[past - 1] ?? 0)
}

function pointsOf(side: Side): Points {
  const dice: Die[] = []
  let constant = 0
  for (const { sign, count, faces } of side) {
    if (faces === null) constant += sign * count
    else
      dice.push(...Array<Die>(count).fill(sign > 0 ? { least: 1, most: faces } : { least: -faces, most: -1 }))
  }
  return clamped(totalsOf(dice, constant, OVERWHELMING), Infinity)
}

function clamped({ least, chances }: Totals, cap: number): Points {
  const within = (total: number): number => Math.min(cap, Math.max(0, total))
  const most = within(least + chances.length - 1)
  const exactly = new Float64Array(most + 1)
  chances.forEach((chance, place) => add(exactly, within(least + place), chance))
  const atLeast = exactly.slice()
  for (let points = most; points > 0; points--) add(atLeast, points - 1, atLeast[points] ?? 0)
  return { least: within(least), most, exactly, atLeast }
}
