import { certainly, mix } from '../../../forecast/chances'
import type { SanityRange } from './sanity-range'
import { atLeast, between, chanceToPass, type LossOdds } from '../../../forecast/loss-odds'

/** How an hour ends for someone who begins it at one index, and breaks on losing `limit` points. */
export interface HourOutcome {
  limit: number
  /** The chance of each number of points lost, unbroken. */
  lost: number[]
  indefinite: number
  /** One loss reached the point of no return, and so was never tallied. */
  overwhelmed: number
}

/**
 * Losses that go on one tally. Sanity and the tally have a constant sum until it breaks,
 * so the Sanity that the hour begins with fixes the points that will break it.
 */
export class TalliedLosses {
  /** By the Sanity begun with. */
  private readonly outcomes: (HourOutcome | undefined)[] = []
  private readonly most: number

  constructor(readonly losses: LossOdds[]) {
    this.most = Math.max(0, ...losses.map(({ most }) => most))
  }

  /** Out of reach of the point of no return, everyone with an ordinary target fares alike from the same Sanity. */
  outcomeFrom(range: SanityRange, start: number, limit: number): HourOutcome {
    if (!range.ordinary || start - limit < this.most) return this.follow(range, start, limit)
    const known = this.outcomes[start - range.zero]
    return known?.limit === limit
      ? known
      : (this.outcomes[start - range.zero] = this.follow(range, start, limit))
  }

  private follow({ targets }: SanityRange, start: number, limit: number): HourOutcome {
    const lost = certainly(0, limit)
    let indefinite = 0
    let overwhelmed = 0
    for (const loss of this.losses) {
      const { least, most, passed, failed, passedAtLeast, failedAtLeast } = loss
      for (let before = limit - 1; before >= 0; before--) {
        const here = lost[before] ?? 0
        if (here === 0) continue
        const index = start - before
        const breaking = limit - before
        const pass = chanceToPass(targets[index] ?? 0, loss)
        const bearable = Math.min(most, breaking - 1)
        lost[before] = 0
        for (let points = least; points <= bearable; points++) {
          const chance = pass * (passed[points] ?? 0) + (1 - pass) * (failed[points] ?? 0)
          lost[before + points] = (lost[before + points] ?? 0) + here * chance
        }
        if (most >= index) {
          indefinite += here * between(loss, pass, breaking, index)
          overwhelmed += here * atLeast(loss, pass, index)
        } else if (most >= breaking) indefinite += here * mix(pass, passedAtLeast, failedAtLeast, breaking)
      }
    }
    return { limit, lost, indefinite, overwhelmed }
  }
}
