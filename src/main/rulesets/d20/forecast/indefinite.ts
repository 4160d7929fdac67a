import type { HouseRules } from '../../../../shared/house-rules'
import type { D20Odds } from '../../../../shared/rulesets/d20/odds'
import { certainly, chanceFrom, sum } from '../../../forecast/chances'
import { breakingLoss } from '../rules/thresholds'
import type { SanityRange } from './sanity-range'
import { TalliedLosses } from './tally'

type IndefiniteOdds = Pick<D20Odds, 'indefinite' | 'breaks'>

/** Follows a character from hour to hour, only until they break. */
class UnbrokenDistribution {
  /** The chance of being at each index between hours, unbroken. */
  private readonly unbroken: number[]
  private indefinite = 0
  private overwhelmed = 0

  constructor(
    private readonly range: SanityRange,
    private readonly rules: HouseRules,
  ) {
    this.unbroken = certainly(range.top, range.top + 1)
  }

  applyHour(hour: TalliedLosses, tally: number): void {
    const { unbroken, range, rules } = this
    for (let start = range.zero + 1; start <= range.top; start++) {
      const here = unbroken[start] ?? 0
      if (here === 0) continue
      const limit = breakingLoss(start - range.zero, tally, rules)
      const { lost, indefinite, overwhelmed } = hour.outcomeFrom(range, start, limit)
      unbroken[start] = 0
      for (let points = 0; points < limit; points++)
        unbroken[start - points] = (unbroken[start - points] ?? 0) + here * (lost[points] ?? 0)
      this.indefinite += here * indefinite
      this.overwhelmed += here * overwhelmed
    }
  }

  outcome(): IndefiniteOdds {
    const { indefinite, overwhelmed, unbroken } = this
    return {
      indefinite: chanceFrom(indefinite, sum(unbroken) + overwhelmed),
      breaks: chanceFrom(indefinite + overwhelmed, sum(unbroken)),
    }
  }
}

/** The first hour begins with `tally`. */
export function* indefiniteOdds(
  range: SanityRange,
  scenes: TalliedLosses[],
  tally: number,
  rules: HouseRules,
): Generator<void, IndefiniteOdds> {
  const hours =
    rules.indefiniteWindow === 'hour'
      ? scenes
      : scenes.flatMap(({ losses }) => losses.map((loss) => new TalliedLosses([loss])))
  const unbroken = new UnbrokenDistribution(range, rules)
  for (const [place, hour] of hours.entries()) yield unbroken.applyHour(hour, place === 0 ? tally : 0)
  return unbroken.outcome()
}
