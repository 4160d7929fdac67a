import type { HouseRules } from '../../../../shared/house-rules'
import type { D20Odds } from '../../../../shared/rulesets/d20/odds'
import { add, certainly, chanceFrom, sum, zeros } from '../../../forecast/chances'
import { breakingLoss } from '../rules/thresholds'
import type { Stretch } from './cuts'
import type { SanityRange } from './sanity-range'
import { TalliedLosses } from './tally'

type IndefiniteOdds = Pick<D20Odds, 'indefinite' | 'breaks'>

/** Follows a character from hour to hour, only until they break. */
class UnbrokenDistribution {
  /** The chance of being at each index between hours, unbroken. */
  private unbroken: number[]
  private indefinite = 0
  private overwhelmed = 0

  constructor(
    private readonly range: SanityRange,
    private readonly rules: HouseRules,
  ) {
    this.unbroken = certainly(range.top, range.top + 1)
  }

  /** A fall parts Sanity from the tally, so past one each tally is followed by itself. */
  applyHour(stretches: Stretch[], tally: number): void {
    const [only, second] = stretches
    if (only && !second) return this.applyLosses(this.unbroken, only.tallied, tally)
    let byTally = new Map([[tally, this.unbroken]])
    for (const stretch of stretches) byTally = this.applyStretch(byTally, stretch)
    this.unbroken = zeros(this.range.top + 1)
    for (const chances of byTally.values())
      chances.forEach((chance, index) => add(this.unbroken, index, chance))
  }

  private applyStretch(byTally: Map<number, number[]>, { tallied, fall }: Stretch): Map<number, number[]> {
    const { zero, top } = this.range
    const next = new Map<number, number[]>()
    for (const [tally, chances] of byTally) {
      chances.forEach((here, start) => {
        if (here === 0) return
        const ends = zeros(top + 1)
        ends[start] = here
        this.applyLosses(ends, tallied, tally)
        ends.forEach((chance, end) => {
          if (chance === 0) return
          const after = next.get(tally + start - end) ?? zeros(top + 1)
          next.set(tally + start - end, after)
          if (end - fall > zero) add(after, end - fall, chance)
          else this.overwhelmed += chance
        })
      })
    }
    return next
  }

  private applyLosses(unbroken: number[], hour: TalliedLosses, tally: number): void {
    const { range, rules } = this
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
  scenes: Stretch[][],
  tally: number,
  rules: HouseRules,
): Generator<void, IndefiniteOdds> {
  const hours = rules.indefiniteWindow === 'hour' ? scenes : scenes.flat().flatMap(lossByLoss)
  const unbroken = new UnbrokenDistribution(range, rules)
  for (const [place, hour] of hours.entries()) yield unbroken.applyHour(hour, place === 0 ? tally : 0)
  return unbroken.outcome()
}

/** As hours of one loss each, for a tally that holds no more. */
function lossByLoss({ tallied: { losses }, fall }: Stretch): Stretch[][] {
  const rest = { tallied: new TalliedLosses([]), fall: 0 }
  return losses.map((loss, place) => {
    const tallied = new TalliedLosses([loss])
    return fall > 0 && place === losses.length - 1 ? [{ tallied, fall }, rest] : [{ tallied, fall: 0 }]
  })
}
