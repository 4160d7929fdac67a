import { parseLoss, type Loss, type Side } from '../../shared/loss'
import type { Die } from '../engine/dice'
import { add, certainly, sum, zeros } from './chances'
import { totalsOf, type Totals } from './dice-totals'
import type { Exposure } from './forecaster'
import { memo } from './memo'

/** What one side of a loss takes. */
export class Points {
  readonly most: number
  /** By points up to `most`, the chance of losing at least that many. */
  readonly tails: number[]

  /** `chances` is by points, from 0. */
  constructor(
    readonly least: number,
    readonly chances: number[],
  ) {
    this.most = chances.length - 1
    const tails = (this.tails = chances.slice())
    for (let points = this.most - 1; points >= 0; points--)
      tails[points] = (tails[points] ?? 0) + (tails[points + 1] ?? 0)
  }

  static certain(points: number): Points {
    return new Points(points, certainly(points, points + 1))
  }

  /** `taken` gives the points that a total takes, which are never fewer for a higher one. */
  static of({ least, chances }: Totals, taken: (total: number) => number): Points {
    const byPoints = zeros(taken(least + chances.length - 1) + 1)
    for (let place = 0; place < chances.length; place++)
      add(byPoints, taken(least + place), chances[place] ?? 0)
    return new Points(taken(least), byPoints)
  }

  atLeast(points: number): number {
    return points > this.most ? 0 : (this.tails[points] ?? 0)
  }

  /** At least `from`, but fewer than `past`. */
  between(from: number, past: number): number {
    const beyond = this.atLeast(past)
    const difference = this.atLeast(from) - beyond
    if (difference >= beyond / 1000) return difference
    // So small a difference is mostly rounding.
    return sum(this.chances, Math.max(from, this.least), past)
  }

  map(taken: (points: number) => number): Points {
    return Points.of({ least: this.least, chances: this.chances.slice(this.least) }, taken)
  }
}

/** What a loss can take. With no check, the two sides are alike. */
export class LossOdds {
  private variants?: Map<string, LossOdds>

  constructor(
    readonly sides: Loss,
    readonly passed: Points,
    readonly failed: Points,
  ) {}

  /** With some points taken off it, then held to `cap`, then perhaps halved. */
  softened(by: number, cap: number, halved = false): LossOdds {
    const { sides, passed, failed } = this
    if (by === 0 && !halved && cap >= Math.max(passed.most, failed.most)) return this
    const taken = (points: number): number => Math.min(cap, Math.max(0, points - by)) >> Number(halved)
    const key = `${by} ${cap} ${halved}`
    this.variants ??= new Map()
    const loss = this.variants.get(key) ?? new LossOdds(sides, passed.map(taken), failed.map(taken))
    this.variants.set(key, loss)
    return loss
  }
}

/** Works out each loss that anyone meets. A total past `ceiling` counts as that, so pass the worst for anyone. */
export function* readLosses(
  party: Exposure<unknown, { loss: string }>[],
  ceiling: number,
): Generator<void, (text: string) => LossOdds> {
  const lossOf = memo((text: string) => {
    const sides = parseLoss(text)
    const failed = pointsOf(sides.failure, ceiling)
    return new LossOdds(sides, sides.success ? pointsOf(sides.success, ceiling) : failed, failed)
  })
  const read = new Set<unknown>()
  for (const { scenes } of party) {
    for (const threats of scenes) {
      if (read.has(threats)) continue
      read.add(threats)
      for (const { loss } of threats) yield void lossOf(loss)
    }
  }
  return lossOf
}

/** A negative total counts as 0. */
function pointsOf(side: Side, ceiling: number): Points {
  const dice: Die[] = []
  let constant = 0
  for (const { sign, count, faces } of side) {
    if (faces === null) constant += sign * count
    else
      for (let die = 0; die < count; die++)
        dice.push(sign > 0 ? { least: 1, most: faces } : { least: -faces, most: -1 })
  }
  return Points.of(totalsOf(dice, constant, ceiling), (total) => Math.max(0, total))
}
