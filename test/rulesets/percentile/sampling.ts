import { diceIn } from '../../../src/main/engine/dice'
import { makeSide, parseLoss, type Side } from '../../../src/shared/loss'

/** Every equally likely outcome of a side, so that rolling it is one look-up. */
function outcomesOf(side: Side) {
  const constant = side.reduce((total, { sign, count, faces }) => total + (faces ? 0 : sign * count), 0)
  const totals = diceIn(makeSide(side)).reduce(
    (sums, { least, most }) =>
      sums.flatMap((sum) => Array.from({ length: most - least + 1 }, (_, n) => sum + least + n)),
    [constant],
  )
  return Int32Array.from(totals, (total) => Math.max(0, total)).sort()
}

/** A simulation of the standard rules, from full Sanity. */
export function sample(party: { pow: number; int: number }[], days: string[][], trials: number) {
  const losses = days.flat().map(parseLoss)
  const passes = losses.map(({ success }) => success && outcomesOf(success))
  const failures = losses.map(({ failure }) => outcomesOf(failure))
  const dawns = Int8Array.from(days.flatMap((day) => day.map((_, place) => Number(place === 0))))
  const seed = Int32Array.of(0x2545f491)
  const draw = (past: number) => {
    let random = seed[0]
    random ^= random << 13
    random ^= random >>> 17
    seed[0] = random ^= random << 5
    return ((random >>> 12) * past) >>> 20
  }

  return party.map(({ pow, int }) => {
    let [bouts, indefinites, zeros, lost] = [0, 0, 0, 0]
    const start = Math.min(99, pow)
    for (let trial = 0; trial < trials; trial++) {
      let sanity = start
      let brink = 0
      let bout = 0
      let indefinite = 0
      for (let place = 0; place < dawns.length && sanity > 0; place++) {
        if (dawns[place]) brink = sanity - Math.max(1, (sanity / 5) | 0)
        const pass = passes[place]
        const roll = pass ? draw(100) + 1 : 0
        const side = pass && roll <= sanity ? pass : failures[place]
        const points = side[roll >= (sanity < 50 ? 96 : 100) ? side.length - 1 : draw(side.length)]
        sanity = Math.max(0, sanity - points)
        if (sanity === 0) zeros++
        else if (sanity <= brink) bout = indefinite = 1
        else if (!bout && points >= 5 && draw(100) < int) bout = 1
      }
      bouts += bout
      indefinites += indefinite
      lost += start - sanity
    }
    return {
      bout: bouts / trials,
      indefinite: indefinites / trials,
      zero: zeros / trials,
      meanLoss: lost / trials,
    }
  })
}
