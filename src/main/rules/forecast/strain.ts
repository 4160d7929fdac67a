import type { SanityOdds } from '../../../shared/api/forecast'
import type { HouseRules } from '../../../shared/house-rules'
import { breakingLoss } from '../sanity/thresholds'
import { certainly, chanceFrom, sum } from './chances'
import { Hour } from './hour'
import type { Ladder } from './ladder'

/** Follows a character from hour to hour, only until they break. The first hour begins with `tally`. */
export function strainOdds(
  ladder: Ladder,
  scenes: Hour[],
  tally: number,
  rules: HouseRules,
): Pick<SanityOdds, 'indefinite' | 'breaks'> {
  const { zero, top } = ladder
  const hours =
    rules.indefiniteWindow === 'hour'
      ? scenes
      : scenes.flatMap(({ tolls }) => tolls.map((toll) => new Hour([toll])))
  const unbroken = certainly(top, top + 1)
  let indefinite = 0
  let overwhelmed = 0
  for (const [place, hour] of hours.entries()) {
    for (let start = zero + 1; start <= top; start++) {
      const here = unbroken[start] ?? 0
      if (here === 0) continue
      const limit = breakingLoss(start - zero, place === 0 ? tally : 0, rules)
      const ending = hour.ending(ladder, start, limit)
      unbroken[start] = 0
      for (let points = 0; points < limit; points++)
        unbroken[start - points] = (unbroken[start - points] ?? 0) + here * (ending.lost[points] ?? 0)
      indefinite += here * ending.indefinite
      overwhelmed += here * ending.overwhelmed
    }
  }
  return {
    indefinite: chanceFrom(indefinite, sum(unbroken) + overwhelmed),
    breaks: chanceFrom(indefinite + overwhelmed, sum(unbroken)),
  }
}
