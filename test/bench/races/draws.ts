import { parseLoss, type Side } from '../../../src/shared/loss'
import { TRIALS } from './race'

/** Every equally likely outcome of a side, so that rolling it is one look-up. */
export function outcomesOf(side: Side) {
  let totals = [0]
  for (const { sign, count, faces } of side) {
    for (let die = 0; die < (faces === null ? 1 : count); die++) {
      const next: number[] = []
      for (const total of totals)
        for (let face = 1; face <= (faces ?? 1); face++)
          next.push(total + sign * (faces === null ? count : face))
      totals = next
    }
  }
  return totals
}

export interface Draws {
  /** By trial and then by check. From the lowest byte: two d% less 1, a pass's points, and what failing adds. */
  draws: Int32Array
  /** For each scene, how many checks have been made by its end. */
  ends: Int32Array
  /** For each check, the most that failing takes. */
  worst: Int32Array
}

const DRAWS = new Int32Array(40 * TRIALS)
const NO_EXTREMES = new Int32Array(100)

/**
 * The whole party shares one set of rolls, since only each one's own odds are counted. One random number serves
 * all the rolls of a check. A d% for which `extremes` holds −1 takes the least on a pass, and otherwise the most.
 */
export function drawsFor(scenes: { loss: string }[][], extremes = NO_EXTREMES): Draws {
  const pack = (passed: number, failed: number) =>
    (Math.max(0, passed) << 16) | ((Math.max(0, failed) - Math.max(0, passed)) << 24)
  const outcomes: number[] = []
  const offsets: number[] = []
  const sizes: number[] = []
  const worst: number[] = []
  for (const { loss } of scenes.flat()) {
    const { success, failure } = parseLoss(loss)
    const [passes, failures] = [outcomesOf(success!), outcomesOf(failure)]
    offsets.push(outcomes.length)
    sizes.push(passes.length * failures.length)
    worst.push(Math.max(...failures))
    outcomes.push(pack(Math.min(...passes), Math.max(...failures)))
    for (const passed of passes) for (const failed of failures) outcomes.push(pack(passed, failed))
  }
  roll(new Int32Array(outcomes), new Int32Array(offsets), new Int32Array(sizes), extremes)
  let made = 0
  const ends = Int32Array.from(scenes, ({ length }) => (made += length))
  return { draws: DRAWS.subarray(0, made * TRIALS), ends, worst: new Int32Array(worst) }
}

function roll(outcomes: Int32Array, offsets: Int32Array, sizes: Int32Array, extremes: Int32Array) {
  const draws = DRAWS
  const checks = sizes.length
  let random = 0x2545f491
  for (let first = 0; first < checks * TRIALS; first += checks) {
    for (let check = 0; check < checks; check++) {
      random ^= random << 13
      random ^= random >>> 17
      random ^= random << 5
      const scaled = Math.imul(random >>> 14, 100)
      const percent = scaled >> 18
      const second = Math.imul(scaled & 0x3ffff, 100) >> 18
      const outcome = ((Math.imul(random & 0x3fff, sizes[check]) >> 14) + 1) & ~extremes[percent]
      draws[first + check] = outcomes[offsets[check] + outcome] | (second << 8) | percent
    }
  }
}
