import type { SanityOdds } from '../../../../shared/api/forecast'
import type { HouseRules } from '../../../../shared/house-rules'
import { breakingLoss } from '../rules/thresholds'
import { certainly, chanceFrom, sum } from '../../../forecast/chances'
import { Hour } from './hour'
import type { Ladder } from './ladder'

type StrainOdds = Pick<SanityOdds, 'indefinite' | 'breaks'>

/** Follows a character from hour to hour, only until they break. */
class Strain {
  /** The chance of being on each rung between hours, unbroken. */
  private readonly unbroken: number[]
  private indefinite = 0
  private overwhelmed = 0

  constructor(
    private readonly ladder: Ladder,
    private readonly rules: HouseRules,
  ) {
    this.unbroken = certainly(ladder.top, ladder.top + 1)
  }

  endure(hour: Hour, tally: number): void {
    const { unbroken, ladder, rules } = this
    for (let start = ladder.zero + 1; start <= ladder.top; start++) {
      const here = unbroken[start] ?? 0
      if (here === 0) continue
      const limit = breakingLoss(start - ladder.zero, tally, rules)
      const { lost, indefinite, overwhelmed } = hour.ending(ladder, start, limit)
      unbroken[start] = 0
      for (let points = 0; points < limit; points++)
        unbroken[start - points] = (unbroken[start - points] ?? 0) + here * (lost[points] ?? 0)
      this.indefinite += here * indefinite
      this.overwhelmed += here * overwhelmed
    }
  }

  outcome(): StrainOdds {
    const { indefinite, overwhelmed, unbroken } = this
    return {
      indefinite: chanceFrom(indefinite, sum(unbroken) + overwhelmed),
      breaks: chanceFrom(indefinite + overwhelmed, sum(unbroken)),
    }
  }
}

/** The first hour begins with `tally`. */
export function* strainOdds(
  ladder: Ladder,
  scenes: Hour[],
  tally: number,
  rules: HouseRules,
): Generator<void, StrainOdds> {
  const hours =
    rules.indefiniteWindow === 'hour'
      ? scenes
      : scenes.flatMap(({ tolls }) => tolls.map((toll) => new Hour([toll])))
  const strain = new Strain(ladder, rules)
  for (const [place, hour] of hours.entries()) yield strain.endure(hour, place === 0 ? tally : 0)
  return strain.outcome()
}
