import type { PercentileThreat } from '../../../src/shared/rulesets/percentile/horrors'
import { worldOf } from '../../support/forecast'
import { drawsFor, type Draws } from './draws'
import { lossPlans, partyOf, SCORES, TRIALS, type Race } from './race'

const intOf = (score: number) => 130 - 5 * score

export const percentile: Race<PercentileThreat> = {
  world: worldOf({
    rulesets: ['percentile'],
    party: partyOf(SCORES, (score) => ({ percentile: { pow: 5 * score, int: intOf(score) } })),
  }),
  plans: lossPlans((loss) => ({ type: 'percentile/check', loss })),
  simulate(scenes) {
    const draws = drawsFor(scenes)
    return SCORES.map((score) => simulate(5 * score, intOf(score), draws))
  },
}

/** Sign bits take the place of branches. A tally only grows, so it is tested once a scene. */
function simulate(start: number, int: number, { draws, ends, worst }: Draws) {
  let [bouts, indefinites, zeros, lost] = [0, 0, 0, 0]
  for (let first = 0; first < draws.length; first += worst.length) {
    let sanity = start
    let bout = 0
    let indefinite = 0
    let at = first
    let fell = 0
    for (let scene = 0; scene < ends.length && fell === 0; scene++) {
      const lowestWhole = sanity + 1 - Math.max(1, (sanity / 5) | 0)
      for (const end = first + ends[scene]; at < end; at++) {
        const draw = draws[at]
        const roll = draw & 255
        let points = (((draw >> 16) & 255) + ((draw >> 24) & ~((roll - sanity) >> 31))) | 0
        if (roll >= 95 && (sanity < 50 || roll === 99)) points = worst[at - first]
        if (points >= sanity) {
          fell = 1
          break
        }
        sanity = (sanity - points) | 0
        bout |= (4 - points) & (((draw >> 8) & 255) - int)
      }
      indefinite |= sanity - lowestWhole
    }
    bouts += (bout | indefinite) >>> 31
    indefinites += indefinite >>> 31
    zeros += fell
    lost += start - (sanity & (fell - 1))
  }
  return {
    bout: bouts / TRIALS,
    indefinite: indefinites / TRIALS,
    zero: zeros / TRIALS,
    meanLoss: lost / TRIALS,
  }
}
