import type { HouseRules } from '../../shared/house-rules'
import { LIMITS } from '../../shared/limits'
import { parseLoss, type Loss, type Side } from '../../shared/loss'
import type { Die } from '../engine/dice'
import { habituationLeft, resistance } from '../rulesets/d20/rules/softening'
import { sanityFor } from '../rulesets/d20/rules/thresholds'
import type { Minded } from '../rulesets/d20/state'
import { add, mix, zeros } from './chances'
import { totalsOf, type Totals } from './totals'

/** What a loss can take. Each array is indexed by points; with no check, the two sides are alike. */
export interface LossOdds {
  loss: Loss
  least: number
  most: number
  passed: number[]
  failed: number[]
  passedAtLeast: number[]
  failedAtLeast: number[]
}

/** This much takes anyone to the point of no return, through any resistance. */
const OVERWHELMING = sanityFor(LIMITS.score) + 2 * LIMITS.score

export function lossOddsOf(text: string): LossOdds {
  const loss = parseLoss(text)
  const failed = totalsOfSide(loss.failure)
  return capped(loss, loss.success ? totalsOfSide(loss.success) : failed, failed, OVERWHELMING)
}

/** What a creature's toll comes to after resistance and the habituation accrued so far. */
export function softened(toll: LossOdds, creature: string, character: Minded, rules: HouseRules): LossOdds {
  const resisted = resistance(character, rules)
  const left = habituationLeft(character.mind, creature, toll.loss, rules)
  if (resisted === 0 && left >= toll.most) return toll
  const lessened = (chances: number[]): Totals => ({ least: -resisted, chances })
  return capped(toll.loss, lessened(toll.passed), lessened(toll.failed), left)
}

/** The chance of losing at least `points`, for someone whose chance of passing is `pass`. */
export function atLeast(toll: LossOdds, pass: number, points: number): number {
  return points > toll.most ? 0 : mix(pass, toll.passedAtLeast, toll.failedAtLeast, points)
}

/** The chance of losing at least `from` points, but fewer than `past`. */
export function between(toll: LossOdds, pass: number, from: number, past: number): number {
  if (past > toll.most) return atLeast(toll, pass, from)
  // The difference alone would round a very small chance to none.
  const atTheEdge = mix(pass, toll.passed, toll.failed, past - 1)
  return Math.max(atLeast(toll, pass, from) - atLeast(toll, pass, past), atTheEdge)
}

function totalsOfSide(side: Side): Totals {
  const dice: Die[] = []
  let constant = 0
  for (const { sign, count, faces } of side) {
    if (faces === null) constant += sign * count
    else
      dice.push(...Array<Die>(count).fill(sign > 0 ? { least: 1, most: faces } : { least: -faces, most: -1 }))
  }
  return totalsOf(dice, constant, OVERWHELMING)
}

/** A negative total counts as 0. */
function capped(loss: Loss, onPass: Totals, onFailure: Totals, cap: number): LossOdds {
  const within = (total: number): number => Math.min(cap, Math.max(0, total))
  const highest = ({ least, chances }: Totals): number => least + chances.length - 1
  const most = within(Math.max(highest(onPass), highest(onFailure)))
  const byPoints = ({ least, chances }: Totals): number[] => {
    const points = zeros(most + 1)
    for (let place = 0; place < chances.length; place++)
      add(points, within(least + place), chances[place] ?? 0)
    return points
  }
  const [passed, failed] = [byPoints(onPass), byPoints(onFailure)]
  const least = within(Math.min(onPass.least, onFailure.least))
  return { loss, least, most, passed, failed, passedAtLeast: tails(passed), failedAtLeast: tails(failed) }
}

function tails(chances: number[]): number[] {
  const sums = chances.slice()
  for (let points = sums.length - 1; points > 0; points--) add(sums, points - 1, sums[points] ?? 0)
  return sums
}
