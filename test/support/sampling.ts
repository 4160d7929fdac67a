import { parseLoss, type Side } from '../../src/shared/loss'

/** Every equally likely outcome of a side, so that rolling it is one look-up. */
function outcomesOf(side: Side) {
  let totals = [0]
  for (const { sign, count, faces } of side) {
    if (faces === null) totals = totals.map((total) => total + sign * count)
    else
      for (let die = 0; die < count; die++)
        totals = totals.flatMap((total) => Array.from({ length: faces }, (_, n) => total + sign * (n + 1)))
  }
  return totals.map((total) => Math.max(0, total))
}

/** What the forecast is raced against: a simulation of the standard rules, from full Sanity, that allocates nothing. */
export function sample(wisdoms: number[], scenes: string[][], trials: number, simulate = rollByRoll) {
  const losses = scenes.flat().map(parseLoss)
  const sides = losses.flatMap(({ success, failure }) => [
    outcomesOf(success ?? failure),
    outcomesOf(failure),
  ])
  let offset = 0
  const tables = {
    outcomes: Int32Array.from(sides.flat()),
    sizes: Int32Array.from(sides, ({ length }) => length),
    offsets: Int32Array.from(sides, ({ length }) => (offset += length) - length),
    keepsTally: Int32Array.from(scenes.flatMap((scene) => scene.map((_, place) => (place === 0 ? 0 : 1)))),
  }
  return wisdoms.map((wisdom) => simulate(wisdom, tables, trials))
}

type Tables = Record<'outcomes' | 'sizes' | 'offsets' | 'keepsTally', Int32Array>

const SEED = Int32Array.of(0x2545f491)

/** From 0 to `past` − 1, by xorshift. */
function draw(past: number) {
  let random = SEED[0]
  random ^= random << 13
  random ^= random >>> 17
  SEED[0] = random ^= random << 5
  return ((random >>> 12) * past) >>> 20
}

/** One draw for each roll that the rules call for. */
function rollByRoll(wisdom: number, { outcomes, sizes, offsets, keepsTally }: Tables, trials: number) {
  const [start, shockAt] = [Math.min(99, 5 * wisdom), wisdom >> 1]
  const finals = new Int32Array(start + wisdom + 1)
  let temporaries = 0
  let indefinites = 0
  for (let trial = 0; trial < trials; trial++) {
    let sanity = start
    let tally = 0
    let temporary = 0
    let indefinite = 0
    for (let check = 0; check < keepsTally.length && sanity > 0; check++) {
      const side = draw(100) < sanity ? 2 * check : 2 * check + 1
      const points = outcomes[offsets[side] + draw(sizes[side])]
      sanity = Math.max(-wisdom, sanity - points)
      if (sanity === -wisdom) break
      tally = tally * keepsTally[check] + points
      if (4 * tally >= sanity) indefinite = 1
      if (temporary === 0 && points >= shockAt && draw(100) >= sanity) temporary = 1
    }
    finals[sanity + wisdom]++
    temporaries += temporary
    indefinites += indefinite
  }
  return oddsOf(finals, temporaries, indefinites, wisdom, trials)
}

/** Tuned further: one draw is cut up to serve all three rolls, and sign bits take the place of branches. */
export function branchFree(wisdom: number, { outcomes, sizes, offsets, keepsTally }: Tables, trials: number) {
  const [start, shockAt] = [Math.min(99, 5 * wisdom), wisdom >> 1]
  const finals = new Int32Array(start + wisdom + 1)
  let random = Math.imul(wisdom, 0x9e3779b1)
  let temporaries = 0
  let indefinites = 0
  for (let trial = 0; trial < trials; trial++) {
    let sanity = start
    let tally = 0
    let temporary = 0
    let indefinite = 0
    for (let check = 0; check < keepsTally.length && sanity > 0; check++) {
      random ^= random << 13
      random ^= random >>> 17
      random ^= random << 5
      const side = 2 * check + ((sanity - 1 - (((random >>> 16) * 100) >> 16)) >>> 31)
      const points = outcomes[offsets[side] + (((random & 0xffff) * sizes[side]) >> 16)]
      sanity -= points
      if (sanity <= -wisdom) {
        sanity = -wisdom
        break
      }
      tally = tally * keepsTally[check] + points
      indefinite |= (sanity - 4 * tally - 1) >>> 31
      if (temporary === 0 && points >= shockAt) {
        const shock = ((Math.imul(random, 0x2c1b3c6d) >>> 16) * 100) >> 16
        temporary = (sanity - 1 - shock) >>> 31
      }
    }
    finals[sanity + wisdom]++
    temporaries += temporary
    indefinites += indefinite
  }
  return oddsOf(finals, temporaries, indefinites, wisdom, trials)
}

function oddsOf(
  finals: Int32Array,
  temporaries: number,
  indefinites: number,
  wisdom: number,
  trials: number,
) {
  return {
    temporary: temporaries / trials,
    indefinite: indefinites / trials,
    zero: finals.subarray(0, wisdom + 1).reduce((sum, count) => sum + count) / trials,
    meanLoss: finals.reduce((sum, count, rung) => sum + count * (finals.length - 1 - rung), 0) / trials,
  }
}
