import type { GaugesWorld } from '../../../src/main/rulesets/gauges/state'
import { GAUGE_LEVELS } from '../../../src/shared/rulesets/gauges/fudge'
import type { PlannedOpposition } from '../../../src/shared/rulesets/gauges/horrors'
import type { GaugesOdds } from '../../../src/shared/rulesets/gauges/odds'
import { worldOf } from '../../support/forecast'
import { outcomesOf } from './draws'
import { partyOf, planOf, repeat, SCORES, TRIALS, type Race } from './race'

/** The 6,561 rolls of eight Fudge dice, from 0 for the lowest to 16. */
const LUCK = Uint8Array.from(outcomesOf([{ sign: 1, count: 8, faces: 3 }]), (total) => total - 8)

const world = worldOf({ rulesets: ['gauges'], party: partyOf(SCORES, () => ({})) }, (party) =>
  party.flatMap((id, n) => [
    { type: 'gauge', who: [id], kind: 'soul', fixed: 3 + (n >> 1) },
    { type: 'gauge-defence', who: [id], kind: 'soul', defence: n % 2 },
  ]),
) as GaugesWorld

const attack = (opponent: number, offence: number) =>
  ({ type: 'oppose', kind: 'soul', opponent, offence, defence: 0 }) as const

export const gauges: Race<PlannedOpposition> = {
  world,
  plans: {
    mild: planOf((n) => attack(-2 - (n % 2), 0)),
    harsh: planOf((n) => attack(n - 2, n >> 1)),
    varied: planOf((n, scene) => attack((scene % 5) - 4, n - (scene > 4 ? 2 : 1))),
  },
  simulate: (scenes) =>
    world.party.map(({ gauges: [{ boxes, defence }] }) => {
      const attacks = scenes.flat()
      const marks = new Uint8Array(17 * attacks.length)
      attacks.forEach(({ opponent, offence }, place) => {
        for (let luck = Math.max(0, 9 - opponent); luck < 17; luck++)
          marks[17 * place + luck] = Math.max(0, opponent + luck - 8 + offence - defence)
      })
      return simulate(boxes, marks)
    }),
  figuresOf: ({ characters }) =>
    (characters as GaugesOdds[]).map(({ gauges: [{ levels }] }) =>
      byLevel((level) => levels.find((each) => each.level === level)?.chance ?? 0),
    ),
}

const byLevel = (chanceOf: (level: number) => number) =>
  Object.fromEntries(repeat(GAUGE_LEVELS + 1, (level) => [level, chanceOf(level)]))

/** `marks` is by attack and then by luck. A trial ends as soon as the gauge is at its last level. */
function simulate(boxes: number, marks: Uint8Array) {
  const [luck, lastLevelPast] = [LUCK, (GAUGE_LEVELS - 1) * boxes]
  const ends = new Int32Array(lastLevelPast + 256)
  let random = 0x2545f491
  for (let trial = 0; trial < TRIALS; trial++) {
    let marked = 0
    for (let first = 0; first < marks.length && marked <= lastLevelPast; first += 17) {
      random = (Math.imul(random, 0x2c9277b5) + 0x2c1b3c6d) | 0
      marked += marks[first + luck[Math.imul(random >>> 14, 6561) >> 18]]
    }
    ends[marked]++
  }
  const levels = repeat(GAUGE_LEVELS + 1, () => 0)
  ends.forEach((count, marked) => (levels[Math.min(GAUGE_LEVELS, Math.ceil(marked / boxes))] += count))
  return byLevel((level) => levels[level] / TRIALS)
}
