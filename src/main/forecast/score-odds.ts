import { PERCENTILES, type Percentiles, type SanityOdds } from '../../shared/api/forecast'
import { add, certainly, chanceFrom, sum, zeros } from './chances'
import type { Blow, Branch } from './check'

/** A loss of `at` points or more is a shock, unless the chance that `spared` gives for the score left comes up. */
export interface Shock {
  at: number
  spared(score: number): number
}

/**
 * The chance of each score, loss after loss, from `-depth` upwards. At 0 or less nothing more is lost.
 * Given a `shock`, it follows only the ways on which there has been none. A loss that reaches `-depth` is none.
 */
export class ScoreOdds {
  private chances: number[]
  /** The indexes between which a score above 0 is possible. That of 0 is `depth`. */
  private low: number
  private high: number
  private readonly shockAt: number
  private readonly spared: number[] | null = null
  private shocked = 0

  constructor(
    sanity: number,
    private readonly depth = 0,
    shock?: Shock,
  ) {
    const top = (this.low = this.high = depth + sanity)
    this.chances = certainly(top, top + 1)
    this.shockAt = shock?.at ?? top
    if (!shock) return
    this.spared = zeros(top + 1)
    for (let index = 1; index <= top; index++) this.spared[index] = shock.spared(index - depth)
  }

  meet({ branches, most }: Blow): void {
    const { chances, depth, low, high, shockAt, spared } = this
    if (low > high) return
    const next = zeros(chances.length)
    if (spared && most >= shockAt) {
      for (const branch of branches) this.spread(next, branch, shockAt, high)
      let shocked = 0
      for (let index = Math.max(1, low - most); index <= high - shockAt; index++) {
        const chance = next[index] ?? 0
        const calm = chance * (spared[index] ?? 0)
        next[index] = calm
        shocked += chance - calm
      }
      this.shocked += shocked
    }
    for (const branch of branches) {
      this.spread(next, branch, 0, shockAt)
      this.overwhelm(next, branch)
    }
    for (let index = 0; index <= depth; index++) next[index] = (next[index] ?? 0) + (chances[index] ?? 0)
    this.chances = next
    this.narrow(low - most)
  }

  /** Moves every score above 0 to one no higher. It is no loss, so it is no shock. */
  cut(to: (score: number) => number): void {
    const { chances, depth, low, high } = this
    for (let index = low; index <= high; index++) {
      const chance = chances[index] ?? 0
      chances[index] = 0
      add(chances, Math.max(0, depth + to(index - depth)), chance)
    }
    this.narrow(0)
  }

  percentiles(): Percentiles {
    const { chances, depth } = this
    const scores: Percentiles = []
    let index = -1
    let below = 0
    for (const percent of PERCENTILES) {
      // The allowance keeps an exact tie, such as the median of 1d4, from turning on rounding.
      for (const share = percent / 100 - 1e-12; below < share;) below += chances[++index] ?? 1
      scores.push(index - depth)
    }
    return scores
  }

  chanceOfShock(): number {
    return chanceFrom(this.shocked, sum(this.chances))
  }

  /** Of falling to 0 or less, or else of a shock. */
  chanceOfBreaking(): number {
    const { chances, depth, shocked } = this
    return chanceFrom(shocked + sum(chances, 0, depth + 1), sum(chances, depth + 1))
  }

  outcome(): Pick<SanityOdds, 'meanLoss' | 'final'> & { zero: number } {
    const { chances, depth } = this
    let [lowest, highest] = [0, chances.length - 1]
    while (chances[lowest] === 0) lowest++
    while (chances[highest] === 0) highest--
    const final: number[] = []
    let meanLoss = 0
    for (let index = lowest; index <= highest; index++) {
      const chance = chances[index] ?? 0
      final.push(chanceFrom(chance, highest - lowest))
      meanLoss += chance * (chances.length - 1 - index)
    }
    return { zero: this.chanceOfBreaking(), meanLoss, final: { least: lowest - depth, chances: final } }
  }

  /**
   * Adds to `next` the losses of at least `from` points but fewer than `past`, where they stop short of the bottom.
   * Reading and writing arrays is most of the cost, so a sweep serves four numbers of points.
   */
  private spread(next: number[], { weights, points }: Branch, from: number, past: number): void {
    const { chances, depth, low, high } = this
    const last = Math.min(points.most, past - 1, high - 1)
    for (let lost = Math.max(from, points.least); lost <= last; lost += 4) {
      const p0 = points.chances[lost] ?? 0
      if (lost === last) {
        for (let index = Math.max(low, lost + 1); index <= high; index++)
          next[index - lost] =
            (next[index - lost] ?? 0) + p0 * (chances[index] ?? 0) * (weights[index - depth] ?? 0)
        return
      }
      const p1 = points.chances[lost + 1] ?? 0
      const p2 = lost + 2 <= last ? (points.chances[lost + 2] ?? 0) : 0
      const p3 = lost + 3 <= last ? (points.chances[lost + 3] ?? 0) : 0
      let above1 = 0
      let above2 = 0
      let above3 = 0
      for (let index = high, end = Math.max(low - 3, lost + 1); index >= end; index--) {
        const here = index < low ? 0 : (chances[index] ?? 0) * (weights[index - depth] ?? 0)
        next[index - lost] =
          (next[index - lost] ?? 0) + (p0 * here + p1 * above1 + (p2 * above2 + p3 * above3))
        above3 = above2
        above2 = above1
        above1 = here
      }
    }
  }

  private overwhelm(next: number[], { weights, points }: Branch): void {
    const { chances, depth, low, high } = this
    for (let index = Math.min(high, points.most); index >= low; index--)
      next[0] =
        (next[0] ?? 0) + (chances[index] ?? 0) * (weights[index - depth] ?? 0) * (points.tails[index] ?? 0)
  }

  private narrow(lowest: number): void {
    const { chances } = this
    let low = Math.max(this.depth + 1, lowest)
    let { high } = this
    while (low <= high && chances[high] === 0) high--
    while (low <= high && chances[low] === 0) low++
    this.low = low
    this.high = high
  }
}

/** For someone who has nothing more to lose. */
export function unchangedOdds(sanity: number, scenes: number): Omit<SanityOdds, 'who' | 'sanity'> {
  return {
    pass: null,
    breaks: 0,
    meanLoss: 0,
    final: { least: sanity, chances: [1] },
    fan: Array.from({ length: scenes + 1 }, () => PERCENTILES.map(() => sanity)),
  }
}
