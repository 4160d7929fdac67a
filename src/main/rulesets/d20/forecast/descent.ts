import { PERCENTILES, type Percentiles, type SanityOdds } from '../../../../shared/api/forecast'
import { add, certainly, chanceFrom, sum } from '../../../forecast/chances'
import type { Ladder } from './ladder'
import { atLeast, type LossOdds } from '../../../forecast/loss-odds'

/** Where a character's Sanity may be, loss after loss. Neither it nor shock depends on the tally. */
export class Descent {
  /** The chance of being on each rung, and of being there with no new temporary episode. */
  private readonly chances: number[]
  private readonly unshaken: number[]
  private shaken = 0

  constructor(private readonly ladder: Ladder) {
    this.chances = certainly(ladder.top, ladder.top + 1)
    this.unshaken = this.chances.slice()
  }

  /** Sanity only falls, so by working upwards each rung is emptied before anything lands on it. */
  face(toll: LossOdds): void {
    const { chances, unshaken } = this
    const { zero, top, shockAt, passing } = this.ladder
    const { least, most, passed, failed } = toll
    let shaken = 0
    for (let rung = zero + 1; rung <= top; rung++) {
      const here = chances[rung] ?? 0
      if (here === 0) continue
      const calm = unshaken[rung] ?? 0
      const pass = passing[rung] ?? 0
      chances[rung] = unshaken[rung] = 0
      const furthest = Math.min(most, rung - 1)
      // The innermost loop of all: it calls nothing, since even `add` costs a tenth of the time.
      for (let points = least; points <= furthest; points++) {
        const to = rung - points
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
      if (most < rung) continue
      add(chances, 0, here * atLeast(toll, pass, rung))
      add(unshaken, 0, calm * atLeast(toll, pass, rung))
    }
    this.shaken += shaken
  }

  percentiles(): Percentiles {
    const scores: Percentiles = []
    let rung = -1
    let below = 0
    for (const percent of PERCENTILES) {
      // The allowance keeps an exact tie, such as the median of 1d4, from turning on rounding.
      while (below < percent / 100 - 1e-12) below += this.chances[++rung] ?? 1
      scores.push(rung - this.ladder.zero)
    }
    return scores
  }

  outcome(): Pick<SanityOdds, 'temporary' | 'zero' | 'meanLoss' | 'final'> {
    const { chances } = this
    const { zero, top } = this.ladder
    const lowest = chances.findIndex((chance) => chance > 0)
    const highest = chances.findLastIndex((chance) => chance > 0)
    const final: number[] = []
    let meanLoss = 0
    for (let rung = lowest; rung <= highest; rung++) {
      const chance = chances[rung] ?? 0
      final.push(chanceFrom(chance, highest - lowest))
      meanLoss += chance * (top - rung)
    }
    return {
      temporary: chanceFrom(this.shaken, sum(this.unshaken)),
      zero: chanceFrom(sum(chances, 0, zero + 1), sum(chances, zero + 1)),
      meanLoss,
      final: { least: lowest - zero, chances: final },
    }
  }
}
