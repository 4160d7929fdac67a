import type { SanityOdds } from '../../../shared/api/forecast'
import type { HouseRules } from '../../../shared/house-rules'
import { breakingLoss } from '../sanity/thresholds'
import { add, chanceFrom, sum } from './chances'
import type { Ladder } from './ladder'
import { between, type Points, type Toll } from './toll'

/**
 * Follows a character only until they break. Within an hour, Sanity and the tally have a constant sum,
 * so the rung that the hour begins on fixes the points that it takes, and the tally needs no state of its own.
 */
export class Strain {
  /** The chance of being on each rung between hours, unbroken. */
  private readonly unbroken: Float64Array
  /** In the hour being followed, the chance of having lost each number of points, unbroken. */
  private readonly lost: Float64Array
  private indefinite = 0
  /** One loss reached the point of no return, and so was never tallied. */
  private overwhelmed = 0

  constructor(
    private readonly ladder: Ladder,
    private readonly rules: HouseRules,
  ) {
    this.unbroken = new Float64Array(ladder.top + 1).fill(1, ladder.top)
    this.lost = new Float64Array(ladder.top + 1)
  }

  /** Losses that go on one tally, which begins at `tally`. */
  endure(tolls: Toll[], tally: number): void {
    const { unbroken, lost } = this
    const { zero, top } = this.ladder
    for (let start = zero + 1; start <= top; start++) {
      if (unbroken[start] === 0) continue
      const limit = breakingLoss(start - zero, tally, this.rules)
      lost[0] = unbroken[start] ?? 0
      unbroken[start] = 0
      let worst = 0
      for (const toll of tolls) {
        this.face(toll, start, worst, limit)
        worst = Math.min(limit - 1, worst + Math.max(toll.passed.most, toll.failed.most))
      }
      for (let points = 0; points <= worst; points++) {
        add(unbroken, start - points, lost[points] ?? 0)
        lost[points] = 0
      }
    }
  }

  private face({ passed, failed }: Toll, start: number, worst: number, limit: number): void {
    const { lost } = this
    for (let before = worst; before >= 0; before--) {
      const here = lost[before] ?? 0
      if (here === 0) continue
      const pass = this.ladder.passing[start - before] ?? 0
      lost[before] = 0
      this.lose(passed, here * pass, before, limit - before, start - before)
      this.lose(failed, here * (1 - pass), before, limit - before, start - before)
    }
  }

  private lose(side: Points, here: number, before: number, breaking: number, rung: number): void {
    const { least, most, exactly, atLeast } = side
    const bearable = Math.min(most, breaking - 1)
    for (let points = least; points <= bearable; points++)
      add(this.lost, before + points, here * (exactly[points] ?? 0))
    if (most >= breaking) this.indefinite += here * between(side, breaking, rung)
    if (most >= rung) this.overwhelmed += here * (atLeast[rung] ?? 0)
  }

  outcome(): Pick<SanityOdds, 'indefinite' | 'breaks'> {
    const { indefinite, overwhelmed } = this
    const unbroken = sum(this.unbroken)
    return {
      indefinite: chanceFrom(indefinite, unbroken + overwhelmed),
      breaks: chanceFrom(indefinite + overwhelmed, unbroken),
    }
  }
}
