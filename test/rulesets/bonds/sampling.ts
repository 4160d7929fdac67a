import { parseLoss, type Side } from '../../../src/shared/loss'

/** Every equally likely outcome of a side, so that rolling it is one look-up. */
function outcomesOf(side: Side) {
  let totals = [0]
  for (const { sign, count, faces } of side) {
    const die = faces === null ? [sign * count] : Array.from({ length: faces }, (_, n) => sign * (n + 1))
    for (let rolled = 0; rolled < (faces === null ? 1 : count); rolled++)
      totals = totals.flatMap((total) => die.map((face) => total + face))
  }
  return totals.map((total) => Math.max(0, total))
}

/** By 100 × Sanity + the roll less 1: 0 for a critical, then a success, a failure and a fumble. */
const DEGREES = Uint8Array.from({ length: 10_000 }, (_, place) => {
  const [sanity, roll] = [Math.floor(place / 100), (place % 100) + 1]
  const extreme = roll === 1 || roll === 100 || roll % 11 === 0
  return roll <= sanity ? (extreme ? 0 : 1) : extreme ? 3 : 2
})

/**
 * What the forecast is raced against: a simulation of fresh agents of these POWs that allocates nothing, cuts one
 * draw into both rolls, and takes sign bits in place of branches.
 */
export function sample(pows: number[], scenes: string[][], trials: number) {
  const sides = scenes.flat().flatMap((loss) => {
    const { success, failure } = parseLoss(loss)
    const failed = outcomesOf(failure)
    if (!success) return [failed, failed, failed, failed]
    const passed = outcomesOf(success)
    return [[Math.min(...passed)], passed, failed, [Math.max(...failed)]]
  })
  let offset = 0
  const outcomes = Int32Array.from(sides.flat())
  const sizes = Int32Array.from(sides, ({ length }) => length)
  const offsets = Int32Array.from(sides, ({ length }) => (offset += length) - length)
  return pows.map((pow) => simulate(pow, outcomes, sizes, offsets, trials))
}

function simulate(pow: number, outcomes: Int32Array, sizes: Int32Array, offsets: Int32Array, trials: number) {
  const start = Math.min(99, 5 * pow)
  const finals = new Int32Array(start + 1)
  let random = Math.imul(pow, 0x9e3779b1)
  let temporaries = 0
  let disorders = 0
  for (let trial = 0; trial < trials; trial++) {
    let sanity = start
    let temporary = 0
    let disorder = 0
    for (let first = 0; first < sizes.length; first += 4) {
      random ^= random << 13
      random ^= random >>> 17
      random ^= random << 5
      const side = first + DEGREES[100 * sanity + (((random >>> 16) * 100) >> 16)]
      const points = outcomes[offsets[side] + (((random & 0xffff) * sizes[side]) >> 16)]
      sanity -= points
      if (sanity <= 0) break
      temporary |= (4 - points) >>> 31
      disorder |= (sanity - (start - pow) - 1) >>> 31
    }
    finals[Math.max(0, sanity)]++
    temporaries += temporary
    disorders += disorder
  }
  return {
    temporary: temporaries / trials,
    disorder: disorders / trials,
    zero: finals[0] / trials,
    meanLoss: finals.reduce((sum, count, sanity) => sum + count * (start - sanity), 0) / trials,
  }
}
