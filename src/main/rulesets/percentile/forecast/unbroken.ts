import { add, certainly, sum, zeros } from '../../../forecast/chances'
import { SHOCK } from '../rules/thresholds'
import type { Blow } from './blow'

/**
 * Follows the ways through a plan on which something has not yet happened: a day's losses reaching their limit or,
 * with the chance `grasp`, a single loss that is a shock. Sanity only falls, so a day's tally is how far it has
 * fallen, and between days nothing but Sanity need be kept.
 */
export class Unbroken {
  /** The chance that it has happened, and that Sanity came to 0 first. */
  happened = 0
  fell = 0
  private bySanity: number[]

  constructor(
    sanity: number,
    private readonly grasp: number,
  ) {
    this.bySanity = certainly(sanity, sanity + 1)
  }

  get standing(): number {
    return sum(this.bySanity)
  }

  /** `limitAt` gives the day's limit for the Sanity that it begins with. */
  live(blows: Blow[], limitAt: (sanity: number) => number): void {
    const morning = this.bySanity
    const evening = zeros(morning.length)
    const byTally = zeros(morning.length)
    for (let from = 1; from < morning.length; from++) {
      if (morning[from] === 0) continue
      const limit = Math.min(from, limitAt(from))
      byTally.fill(0, 0, limit)[0] = morning[from] ?? 0
      for (const blow of blows) this.meet(blow, byTally, from, limit)
      for (let tally = 0; tally < limit; tally++) add(evening, from - tally, byTally[tally] ?? 0)
    }
    this.bySanity = evening
  }

  /** In place, from the highest tally down, since a loss only ever moves a chance upwards. */
  private meet(blow: Blow, byTally: number[], from: number, limit: number): void {
    const { grasp } = this
    let { happened, fell } = this
    for (let tally = limit - 1; tally >= 0; tally--) {
      const chance = byTally[tally] ?? 0
      if (chance === 0) continue
      const sanity = from - tally
      const row = blow.at(sanity)
      const bearable = Math.min(limit - tally, row.length)
      const survivable = Math.min(sanity, row.length)
      byTally[tally] = chance * (row[0] ?? 0)
      let points = 1
      for (; points < bearable; points++) {
        const lost = chance * (row[points] ?? 0)
        const shocked = points < SHOCK ? 0 : lost * grasp
        happened += shocked
        byTally[tally + points] = (byTally[tally + points] ?? 0) + (lost - shocked)
      }
      for (; points < survivable; points++) happened += chance * (row[points] ?? 0)
      if (points < row.length) fell += chance * (row[points] ?? 0)
    }
    this.happened = happened
    this.fell = fell
  }
}
