import type { Percentiles } from '../../../../shared/api/forecast'
import type { D20Odds } from '../../../../shared/rulesets/d20/odds'
import { add, certainly, chanceFrom, sum } from '../../../forecast/chances'
import { atLeast, chanceToPass, type LossOdds } from '../../../forecast/loss-odds'
import { finalOdds, percentilesOf } from '../../../forecast/score-odds'
import type { SanityRange } from './sanity-range'

/** Where a character's Sanity may be, loss after loss. Neither it nor shock depends on the tally. */
export class SanityDistribution {
  /** The chance of being at each index, and of being there with no new temporary episode. */
  private readonly chances: number[]
  private readonly unshaken: number[]
  private shaken = 0

  constructor(private readonly range: SanityRange) {
    this.chances = certainly(range.top, range.top + 1)
    this.unshaken = this.chances.slice()
  }

  /** Sanity only falls, so by working upwards each index is emptied before anything lands on it. */
  applyLoss(loss: LossOdds): void {
    const { chances, unshaken } = this
    const { zero, top, shockAt, targets, passing } = this.range
    const { least, most, passed, failed } = loss
    let shaken = 0
    for (let index = zero + 1; index <= top; index++) {
      const here = chances[index] ?? 0
      if (here === 0) continue
      const calm = unshaken[index] ?? 0
      const pass = chanceToPass(targets[index] ?? 0, loss)
      chances[index] = unshaken[index] = 0
      const furthest = Math.min(most, index - 1)
      // The innermost loop of all: it calls nothing, since even `add` costs a tenth of the time.
      for (let points = least; points <= furthest; points++) {
        const to = index - points
        const chance = pass * (passed[points] ?? 0) + (1 - pass) * (failed[points] ?? 0)
        let stillCalm = calm * chance
        if (points >= shockAt) {
          const shocked = stillCalm * (1 - (passing[to] ?? 0))
          shaken += shocked
          stillCalm -= shocked
        }
        chances[to] = (chances[to] ?? 0) + here * chance
        unshaken[to] = (unshaken[to] ?? 0) + stillCalm
      }
      if (most < index) continue
      add(chances, 0, here * atLeast(loss, pass, index))
      add(unshaken, 0, calm * atLeast(loss, pass, index))
    }
    this.shaken += shaken
  }

  applyFall(points: number): void {
    for (const chances of [this.chances, this.unshaken]) {
      for (let index = this.range.zero + 1; index <= this.range.top; index++) {
        const here = chances[index] ?? 0
        chances[index] = 0
        add(chances, Math.max(0, index - points), here)
      }
    }
  }

  percentiles(): Percentiles {
    return percentilesOf(this.chances, this.range.zero)
  }

  outcome(): Pick<D20Odds, 'temporary' | 'zero' | 'meanLoss' | 'final'> {
    const { chances } = this
    const { zero } = this.range
    return {
      temporary: chanceFrom(this.shaken, sum(this.unshaken)),
      zero: chanceFrom(sum(chances, 0, zero + 1), sum(chances, zero + 1)),
      ...finalOdds(chances, zero),
    }
  }
}
