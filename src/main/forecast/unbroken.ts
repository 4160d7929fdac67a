import { certainly, chanceFrom, sum, zeros } from './chances'
import type { TallyOdds } from './tally-odds'

/**
 * Follows someone from tally to tally, only until they break or reach the bottom.
 * Each shock also breaks them, with the chance `grasp`.
 */
export class Unbroken {
  /** By Sanity, between tallies. */
  protected standing: number[]
  protected broke = 0
  protected fell = 0

  constructor(
    sanity: number,
    private readonly depth = 0,
    private readonly grasp = 0,
  ) {
    this.standing = certainly(sanity, sanity + 1)
  }

  meet(odds: TallyOdds): void {
    const next = zeros(this.standing.length)
    this.carry(this.standing, odds, () => next)
    this.standing = next
  }

  chanceOfBreaking(): number {
    return chanceFrom(this.broke, this.fell + sum(this.standing))
  }

  chanceOfBreakingOrFalling(): number {
    return chanceFrom(this.broke + this.fell, sum(this.standing))
  }

  /** Takes `before` through a tally. Those left standing are added to the array that `afterLosing` gives. */
  protected carry(before: number[], odds: TallyOdds, afterLosing: (points: number) => number[]): void {
    const { width, bearers, rule } = odds.tally
    const bottom = rule.depths.indexOf(this.depth) * width
    let low = 1
    let high = before.length - 1
    while (low <= high && before[high] === 0) high--
    while (low <= high && before[low] === 0) low++

    let broke = dot(before, odds.broke, 0, low, high) + dot(before, odds.brokeLow, bottom, low, high)
    let spared = 1
    for (const { standing, fell, least, most } of odds.layers) {
      const fallen = dot(before, fell, bottom, low, high)
      let stood = 0
      for (let lost = least; lost <= most; lost++) {
        const after = afterLosing(lost)
        const row = (lost - least) * width
        for (let start = Math.max(low, bearers[lost] ?? width); start <= high; start++) {
          const chance = (before[start] ?? 0) * (standing[row + start] ?? 0)
          after[start - lost] = (after[start - lost] ?? 0) + spared * chance
          stood += chance
        }
      }
      this.fell += spared * fallen
      broke += (1 - spared) * (fallen + stood)
      spared *= 1 - this.grasp
    }
    this.broke += broke
  }
}

function dot(chances: number[], table: number[], row: number, low: number, high: number): number {
  let total = 0
  for (let start = low; start <= high; start++) total += (chances[start] ?? 0) * (table[row + start] ?? 0)
  return total
}
