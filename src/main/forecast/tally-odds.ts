import { add, zeros } from './chances'
import type { Blow, Branch } from './check'

/** When losses that go on one tally break someone. */
export interface TallyRule {
  /** The lowest and highest Sanity that anyone may begin the tally with. */
  low: number
  high: number
  /** The points that break it. They never fall as `start` rises. */
  limitAt(start: number): number
  /** How far below 0 each one's bottom is. A loss that reaches it is never tallied. */
  depths: number[]
  /** Losses of this much or more are counted, as shocks. */
  shockAt?: number
}

/** The ways that have had one number of shocks. */
export interface Layer {
  /** The chance of being unbroken, by points lost (from `least`) and then by start. */
  standing: number[]
  /** The chance of having reached the bottom, by place in `depths` and then by start. */
  fell: number[]
  /** The fewest and most points lost. */
  least: number
  most: number
}

/** It bounds the memory that a large party with nothing in common can take. */
const MOST_KEPT = 400

/** A rule, and what each run of losses comes to under it. */
export class Tally {
  readonly width: number
  readonly limits: number[] = []
  /** By points, the lowest start from which that many can be borne. */
  readonly bearers: number[] = []
  private readonly known = new Map<string, TallyOdds>()

  constructor(readonly rule: TallyRule) {
    this.width = rule.high + 1
    for (let start = 0; start <= rule.high; start++) {
      const limit = start < rule.low ? 0 : Math.min(start, rule.limitAt(start))
      this.limits.push(limit)
      while (this.bearers.length < limit) this.bearers.push(start)
    }
  }

  *oddsOf(blows: Blow[]): Generator<void, TallyOdds> {
    let key = ''
    for (const { id } of blows) key += `${id} `
    let odds = this.known.get(key)
    if (odds) return odds
    odds = new TallyOdds(this)
    for (const blow of blows) yield odds.meet(blow)
    if (this.known.size < MOST_KEPT) this.known.set(key, odds)
    return odds
  }
}

/**
 * How a run of losses ends from every starting Sanity at once, so that it serves the whole party.
 * Sanity only falls, so the tally is how far it has fallen, and the start fixes the points that break it.
 */
export class TallyOdds {
  /** By the number of shocks. */
  layers: Layer[]
  /** By start, the chance of breaking on a loss that could not have reached 0. */
  readonly broke: number[]
  /** Of breaking on any other, short of the bottom. It is laid out as `fell` is. */
  readonly brokeLow: number[]

  constructor(readonly tally: Tally) {
    const { width, rule } = tally
    this.broke = zeros(width)
    this.brokeLow = zeros(width * rule.depths.length)
    this.layers = [{ standing: zeros(width).fill(1), fell: this.brokeLow.slice(), least: 0, most: 0 }]
  }

  meet({ branches, most: worst }: Blow): void {
    const { width, bearers, rule } = this.tally
    const { shockAt = bearers.length } = rule
    const before = this.layers
    this.layers = []
    for (let shocks = 0; shocks <= before.length; shocks++) {
      const same = before.at(shocks)
      const calmer = shocks > 0 && worst >= shockAt ? before.at(shocks - 1) : undefined
      const least = shocks * shockAt
      const reach = Math.max(
        same ? same.most + Math.min(worst, shockAt - 1) : 0,
        calmer ? calmer.most + worst : 0,
      )
      const most = Math.min(reach, bearers.length - 1)
      if (most < least) return
      const fell = same?.fell ?? zeros(this.brokeLow.length)
      const layer = { standing: zeros((most - least + 1) * width), fell, least, most }
      this.layers.push(layer)
      for (const branch of branches) {
        if (same) this.leave(same, branch)
        if (same) this.spread(same, layer, branch, 0, shockAt - 1)
        if (calmer) this.spread(calmer, layer, branch, shockAt, worst)
      }
    }
  }

  /** Counts those whom a loss breaks, or takes to the bottom. */
  private leave({ standing, fell, least, most }: Layer, { weights, points }: Branch): void {
    const { broke, brokeLow } = this
    const { width, bearers, limits } = this.tally
    const { depths } = this.tally.rule
    for (let lost = least; lost <= most; lost++) {
      const safe = lost + points.most < bearers.length ? (bearers[lost + points.most] ?? 0) : width
      for (let start = bearers[lost] ?? width; start < safe; start++) {
        const sanity = start - lost
        const chance = (standing[(lost - least) * width + start] ?? 0) * (weights[sanity] ?? 0)
        const breaking = (limits[start] ?? 0) - lost
        if (sanity > points.most) broke[start] = (broke[start] ?? 0) + chance * (points.tails[breaking] ?? 0)
        else
          for (let place = 0; place < depths.length; place++) {
            const fatal = sanity + (depths[place] ?? 0)
            add(brokeLow, place * width + start, chance * points.between(breaking, fatal))
            if (fatal <= points.most) add(fell, place * width + start, chance * points.atLeast(fatal))
          }
      }
    }
  }

  /** Moves on those who bear a loss of `fewest` to `most` points. A sweep serves four numbers of points. */
  private spread(from: Layer, to: Layer, { weights, points }: Branch, fewest: number, most: number): void {
    const { width, bearers } = this.tally
    const { chances } = points
    const before = from.standing
    const after = to.standing
    const lightest = Math.max(fewest, points.least)
    const heaviest = Math.min(most, points.most)
    if (lightest > heaviest) return
    for (let lost = from.least + lightest; lost <= Math.min(to.most, from.most + heaviest); lost++) {
      const first = bearers[lost] ?? width
      const row = (lost - to.least) * width
      const last = Math.min(heaviest, lost - from.least)
      for (let taken = Math.max(lightest, lost - from.most); taken <= last; taken += 4) {
        const had = lost - taken
        const row0 = (had - from.least) * width
        const p0 = chances[taken] ?? 0
        if (taken === last) {
          for (let start = first; start < width; start++)
            after[row + start] =
              (after[row + start] ?? 0) + p0 * (before[row0 + start] ?? 0) * (weights[start - had] ?? 0)
          break
        }
        const p1 = chances[taken + 1] ?? 0
        const p2 = taken + 2 <= last ? (chances[taken + 2] ?? 0) : 0
        const p3 = taken + 3 <= last ? (chances[taken + 3] ?? 0) : 0
        const row1 = row0 - width
        const row2 = Math.max(0, row1 - width)
        const row3 = Math.max(0, row2 - width)
        let w0 = weights[first - had] ?? 0
        let w1 = weights[first - had + 1] ?? 0
        let w2 = weights[first - had + 2] ?? 0
        for (let start = first; start < width; start++) {
          const w3 = weights[start - had + 3] ?? 0
          const near = p0 * w0 * (before[row0 + start] ?? 0) + p1 * w1 * (before[row1 + start] ?? 0)
          const far = p2 * w2 * (before[row2 + start] ?? 0) + p3 * w3 * (before[row3 + start] ?? 0)
          after[row + start] = (after[row + start] ?? 0) + (near + far)
          w0 = w1
          w1 = w2
          w2 = w3
        }
      }
    }
  }
}
