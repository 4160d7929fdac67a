import { parseLoss, type Loss, type Side } from '../../shared/loss'
import type { Die } from '../engine/dice'
import { add, mix, zeros } from './chances'
import { totalsOf, type Totals } from './dice-totals'

/** What a loss can take. Each array is indexed by points; with no check, the two sides are alike. */
export interface LossOdds {
  sides: Loss
  /** The GM's, to the check. */
  modifier: number
  least: number
  most: number
  passed: number[]
  failed: number[]
  passedAtLeast: number[]
  failedAtLeast: number[]
}

/** Any total past `ceiling` counts as `ceiling`, so pass one that is the worst for anyone. */
export function lossOddsOf(text: string, ceiling: number, modifier = 0): LossOdds {
  const sides = parseLoss(text)
  const failed = totalsOfSide(sides.failure, ceiling)
  const passed = sides.success ? totalsOfSide(sides.success, ceiling) : failed
  return { sides, modifier, ...capped(passed, failed, ceiling) }
}

/** The chance that d% is at or under `target`, after the check's modifier. */
export function chanceToPass(target: number, { modifier }: Pick<LossOdds, 'modifier'>): number {
  return Math.min(100, Math.max(0, target + modifier)) / 100
}

/** What a loss comes to with some points taken off it, and then held to `cap`. */
export function reduced(loss: LossOdds, by: number, cap: number): LossOdds {
  if (by === 0 && cap >= loss.most) return loss
  const lessened = (chances: number[]): Totals => ({ least: -by, chances })
  return { ...loss, ...capped(lessened(loss.passed), lessened(loss.failed), cap) }
}

/** The chance of losing at least `points`, for someone whose chance of passing is `pass`. */
export function atLeast(loss: LossOdds, pass: number, points: number): number {
  return points > loss.most ? 0 : mix(pass, loss.passedAtLeast, loss.failedAtLeast, points)
}

/** The chance of losing at least `from` points, but fewer than `past`. */
export function between(loss: LossOdds, pass: number, from: number, past: number): number {
  if (past > loss.most) return atLeast(loss, pass, from)
  // The difference alone would round a very small chance to none.
  const atTheEdge = mix(pass, loss.passed, loss.failed, past - 1)
  return Math.max(atLeast(loss, pass, from) - atLeast(loss, pass, past), atTheEdge)
}

function totalsOfSide(side: Side, ceiling: number): Totals {
  const dice: Die[] = []
  let constant = 0
  for (const { sign, count, faces } of side) {
    if (faces === null) constant += sign * count
    else
      dice.push(...Array<Die>(count).fill(sign > 0 ? { least: 1, most: faces } : { least: -faces, most: -1 }))
  }
  return totalsOf(dice, constant, ceiling)
}

/** A negative total counts as 0. */
function capped(onPass: Totals, onFailure: Totals, cap: number): Omit<LossOdds, 'sides' | 'modifier'> {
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
  return { least, most, passed, failed, passedAtLeast: tails(passed), failedAtLeast: tails(failed) }
}

function tails(chances: number[]): number[] {
  const sums = chances.slice()
  for (let points = sums.length - 1; points > 0; points--) add(sums, points - 1, sums[points] ?? 0)
  return sums
}
