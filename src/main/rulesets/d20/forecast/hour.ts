import { certainly, mix } from '../../../forecast/chances'
import type { Ladder } from './ladder'
import { atLeast, between, type LossOdds } from '../../../forecast/loss-odds'

/** How an hour ends for someone who begins it on one rung, and breaks on losing `limit` points. */
export interface Ending {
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
export class Hour {
  /** By the Sanity begun with. */
  private readonly endings: (Ending | undefined)[] = []
  private readonly most: number

  constructor(readonly tolls: LossOdds[]) {
    this.most = Math.max(0, ...tolls.map(({ most }) => most))
  }

  /** Out of reach of the point of no return, everyone with an ordinary target fares alike from the same Sanity. */
  ending(ladder: Ladder, start: number, limit: number): Ending {
    if (!ladder.ordinary || start - limit < this.most) return this.follow(ladder, start, limit)
    const known = this.endings[start - ladder.zero]
    return known?.limit === limit
      ? known
      : (this.endings[start - ladder.zero] = this.follow(ladder, start, limit))
  }

  private follow({ passing }: Ladder, start: number, limit: number): Ending {
    const lost = certainly(0, limit)
    let indefinite = 0
    let overwhelmed = 0
    for (const toll of this.tolls) {
      const { least, most, passed, failed, passedAtLeast, failedAtLeast } = toll
      for (let before = limit - 1; before >= 0; before--) {
        const here = lost[before] ?? 0
        if (here === 0) continue
        const rung = start - before
        const breaking = limit - before
        const pass = passing[rung] ?? 0
        const bearable = Math.min(most, breaking - 1)
        lost[before] = 0
        for (let points = least; points <= bearable; points++) {
          const chance = pass * (passed[points] ?? 0) + (1 - pass) * (failed[points] ?? 0)
          lost[before + points] = (lost[before + points] ?? 0) + here * chance
        }
        if (most >= rung) {
          indefinite += here * between(toll, pass, breaking, rung)
          overwhelmed += here * atLeast(toll, pass, rung)
        } else if (most >= breaking) indefinite += here * mix(pass, passedAtLeast, failedAtLeast, breaking)
      }
    }
    return { limit, lost, indefinite, overwhelmed }
  }
}
