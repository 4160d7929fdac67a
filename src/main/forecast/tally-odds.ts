import { zeros } from './chances'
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
  /** The chance of being unbroken, by points lost and then by start. */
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
  readonly layers: Layer[]
  /** By start, the chance of breaking on a loss that could not have reached 0. */
  readonly broke: number[]
  /** Of breaking on any other, short of the bottom. It is laid out as `fell` is. */
  readonly brokeLow: number[]

  constructor(readonly tally: Tally) {
    const { width, rule } = tally
    this.broke = zeros(width)
    this.brokeLow = zeros(width * rule.depths.length)
    const first = this.newLayer(0)
    first.standing.fill(1, 0, width)
    first.most = 0
    this.layers = [first]
  }

  /** In place, from the most shocks and points down, since a loss only ever adds to both. */
  meet({ branches, most }: Blow): void {
    const { layers } = this
    const bearable = this.tally.bearers.length - 1
    const { shockAt = bearable + 1 } = this.tally.rule
    for (const layer of layers) for (const branch of branches) this.leave(layer, branch)
    const least = layers.length * shockAt
    if (most >= shockAt && least <= bearable) layers.push(this.newLayer(least))

    const unharmed = this.chancesOfNoLoss(branches)
    for (let shocks = layers.length - 1; shocks >= 0; shocks--) {
      const layer = layers[shocks] as Layer
      const calmer = shocks > 0 ? layers[shocks - 1] : undefined
      const reach = Math.min(
        bearable,
        Math.max(layer.most + Math.min(most, shockAt - 1), (calmer?.most ?? -most) + most),
      )
      for (let lost = reach; lost >= layer.least; lost--) {
        if (lost <= layer.most) this.stay(layer, lost, unharmed)
        for (const branch of branches) {
          this.gather(layer, lost, layer, branch, 1, shockAt)
          if (calmer) this.gather(layer, lost, calmer, branch, shockAt, lost + 1)
        }
      }
      layer.most = reach
    }
  }

  private newLayer(least: number): Layer {
    const { width, bearers, rule } = this.tally
    const standing = zeros(width * bearers.length)
    return { standing, fell: zeros(width * rule.depths.length), least, most: -1 }
  }

  private chancesOfNoLoss(branches: Branch[]): number[] {
    const chances = zeros(this.tally.width)
    for (const { weights, points } of branches) {
      const none = points.chances[0] ?? 0
      if (none > 0)
        for (let sanity = 1; sanity < chances.length; sanity++)
          chances[sanity] = (chances[sanity] ?? 0) + none * (weights[sanity] ?? 0)
    }
    return chances
  }

  private stay({ standing }: Layer, lost: number, unharmed: number[]): void {
    const { width, bearers } = this.tally
    const row = lost * width
    for (let start = bearers[lost] ?? width; start < width; start++)
      standing[row + start] = (standing[row + start] ?? 0) * (unharmed[start - lost] ?? 0)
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
        const chance = (standing[lost * width + start] ?? 0) * (weights[sanity] ?? 0)
        const breaking = (limits[start] ?? 0) - lost
        if (sanity > points.most) broke[start] = (broke[start] ?? 0) + chance * (points.tails[breaking] ?? 0)
        else
          for (let place = 0; place < depths.length; place++) {
            const fatal = sanity + (depths[place] ?? 0)
            brokeLow[place * width + start] =
              (brokeLow[place * width + start] ?? 0) + chance * points.between(breaking, fatal)
            fell[place * width + start] = (fell[place * width + start] ?? 0) + chance * points.atLeast(fatal)
          }
      }
    }
  }

  /** Adds those who come to `lost` points by a loss of at least `from` but fewer than `past`, four at a sweep. */
  private gather(
    into: Layer,
    lost: number,
    source: Layer,
    { weights, points }: Branch,
    from: number,
    past: number,
  ): void {
    const last = Math.min(points.most, past - 1, lost - source.least)
    for (let taken = Math.max(from, points.least, lost - source.most); taken <= last; taken += 4) {
      const { width, bearers } = this.tally
      const after = into.standing
      const before = source.standing
      const first = bearers[lost] ?? width
      const had = lost - taken
      const row = lost * width
      const row0 = had * width
      const p0 = points.chances[taken] ?? 0
      if (taken === last) {
        for (let start = first; start < width; start++)
          after[row + start] =
            (after[row + start] ?? 0) + p0 * (before[row0 + start] ?? 0) * (weights[start - had] ?? 0)
        return
      }
      const p1 = points.chances[taken + 1] ?? 0
      const p2 = taken + 2 <= last ? (points.chances[taken + 2] ?? 0) : 0
      const p3 = taken + 3 <= last ? (points.chances[taken + 3] ?? 0) : 0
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
