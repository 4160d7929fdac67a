import type { BondsThreat } from '../../../src/shared/rulesets/bonds/horrors'
import { worldOf } from '../../support/forecast'
import { drawsFor, type Draws } from './draws'
import { lossPlans, partyOf, SCORES, TRIALS, type Race } from './race'

/** The rolls that are a critical or a fumble: 1, 100 and the doubles. */
const EXTREMES = Int32Array.from({ length: 100 }, (_, n) => -Number(n % 99 === 0 || n % 11 === 10))

export const bonds: Race<BondsThreat> = {
  world: worldOf({ rulesets: ['bonds'], party: partyOf(SCORES, (pow) => ({ bonds: { pow, cha: 12 } })) }),
  plans: lossPlans((loss) => ({ type: 'bonds/check', loss, source: 'unnatural' })),
  simulate(scenes) {
    const draws = drawsFor(scenes, EXTREMES)
    return SCORES.map((pow) => simulate(pow, draws))
  },
}

/** Sign bits take the place of branches. Sanity only falls, so the breaking point is tested once a trial. */
function simulate(pow: number, { draws, worst: { length: checks } }: Draws) {
  const start = 5 * pow
  let [temporaries, disorders, zeros, lost] = [0, 0, 0, 0]
  for (let end = checks; end <= draws.length; end += checks) {
    let sanity = start
    let temporary = 0
    let at = end - checks
    for (; at < end; at++) {
      const draw = draws[at]
      const points = (((draw >> 16) & 255) + ((draw >> 24) & ~(((draw & 255) - sanity) >> 31))) | 0
      if (points >= sanity) break
      sanity = (sanity - points) | 0
      temporary |= 4 - points
    }
    temporaries += temporary >>> 31
    disorders += (sanity - (start - pow) - 1) >>> 31
    zeros += (at - end) >>> 31
    lost += start - (sanity & ~((at - end) >> 31))
  }
  return {
    temporary: temporaries / TRIALS,
    disorder: disorders / TRIALS,
    zero: zeros / TRIALS,
    meanLoss: lost / TRIALS,
  }
}
