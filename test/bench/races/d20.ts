import type { PlannedCheck } from '../../../src/shared/rulesets/d20/horrors'
import { worldOf } from '../../support/forecast'
import { drawsFor, type Draws } from './draws'
import { lossPlans, partyOf, SCORES, TRIALS, type Race } from './race'

export const d20: Race<PlannedCheck> = {
  world: worldOf({ party: partyOf(SCORES, (wisdom) => ({ wisdom })) }),
  plans: lossPlans((loss) => ({ type: 'check', loss })),
  simulate(scenes) {
    const draws = drawsFor(scenes)
    return SCORES.map((wisdom) => simulate(wisdom, draws))
  },
}

/** Sign bits take the place of branches. A tally only grows, so it is tested once a scene. */
function simulate(wisdom: number, { draws, ends }: Draws) {
  const [start, bearable, checks] = [5 * wisdom, (wisdom >> 1) - 1, ends[ends.length - 1]]
  let [temporaries, indefinites, zeros, lost] = [0, 0, 0, 0]
  for (let first = 0; first < draws.length; first += checks) {
    let sanity = start
    let temporary = 0
    let indefinite = 0
    let at = first
    trial: for (let scene = 0; scene < ends.length; scene++) {
      const began = sanity
      for (const end = first + ends[scene]; at < end; at++) {
        const draw = draws[at]
        const points = (((draw >> 16) & 255) + ((draw >> 24) & ~(((draw & 255) - sanity) >> 31))) | 0
        sanity = (sanity - points) | 0
        if (sanity <= 0) {
          if (sanity > -wisdom) temporary |= bearable - points
          const tallied = sanity > -wisdom ? sanity : sanity + points
          indefinite |= 5 * tallied - 4 * began - 1
          break trial
        }
        temporary |= (bearable - points) & ~(((draw >> 8) & 255) - sanity)
      }
      indefinite |= 5 * sanity - 4 * began - 1
    }
    temporaries += temporary >>> 31
    indefinites += indefinite >>> 31
    zeros += (sanity - 1) >>> 31
    lost += start - Math.max(-wisdom, sanity)
  }
  return {
    temporary: temporaries / TRIALS,
    indefinite: indefinites / TRIALS,
    zero: zeros / TRIALS,
    meanLoss: lost / TRIALS,
  }
}
