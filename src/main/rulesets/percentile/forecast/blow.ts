import type { HouseRules } from '../../../../shared/house-rules'
import { sideRange } from '../../../../shared/loss'
import type { PercentileThreat } from '../../../../shared/rulesets/percentile/horrors'
import { add, zeros } from '../../../forecast/chances'
import { lossOddsOf, type LossOdds } from '../../../forecast/loss-odds'
import { fumblesFrom, isHalved, leftToTake, MOST_SANITY, targetOf } from '../rules/thresholds'
import type { Psyche } from '../state'

/** Even halved, this much takes anyone to 0. */
const OVERWHELMING = 2 * MOST_SANITY

/** What one horror can take from someone, at each Sanity that they may have by then. */
export class Blow {
  private readonly checked: boolean
  private readonly passed: number[]
  private readonly failed: number[]
  private readonly fumbled: number
  private readonly rows: number[][] = []

  constructor(
    { sides, most, passed, failed }: LossOdds,
    cap: number,
    halved: boolean,
    private readonly modifier?: number,
  ) {
    const taken = (points: number): number => Math.min(points, cap, OVERWHELMING) >> (halved ? 1 : 0)
    const softened = (chances: number[]): number[] => {
      const byPoints = zeros(taken(most) + 1)
      chances.forEach((chance, points) => add(byPoints, taken(points), chance))
      return byPoints
    }
    this.checked = sides.success !== null
    this.passed = softened(passed)
    this.failed = softened(failed)
    this.fumbled = taken(Math.max(0, sideRange(sides.failure).most))
  }

  /** The chance of losing each number of points, of which none is more than `sanity`. */
  at(sanity: number): number[] {
    return (this.rows[sanity] ??= this.rowAt(sanity))
  }

  /** Null if there is no check. */
  passChance(sanity: number): number | null {
    return this.checked ? targetOf(sanity, this.modifier) / 100 : null
  }

  private rowAt(sanity: number): number[] {
    const { checked, passed, failed } = this
    const passes = checked ? targetOf(sanity, this.modifier) : 0
    const fumbles = checked ? 101 - fumblesFrom(sanity) : 0
    const [pass, fail] = [passes / 100, (100 - passes - fumbles) / 100]
    const row = failed.slice(0, sanity + 1).fill(0)
    for (let points = 0; points < failed.length; points++)
      add(row, Math.min(points, sanity), pass * (passed[points] ?? 0) + fail * (failed[points] ?? 0))
    add(row, Math.min(this.fumbled, sanity), fumbles / 100)
    return row
  }
}

/** Works out each loss once, for all who meet it alike. */
export class Blows {
  private readonly losses = new Map<string, LossOdds>()
  private readonly blows = new Map<string, Blow>()

  constructor(private readonly rules: HouseRules) {}

  of({ loss, creature, tome, modifier }: PercentileThreat, psyche: Psyche): Blow {
    const odds = this.losses.get(loss) ?? lossOddsOf(loss, OVERWHELMING)
    this.losses.set(loss, odds)
    const left = tome
      ? psyche.unbeliever
        ? 0
        : Infinity
      : leftToTake(psyche, creature, odds.sides, this.rules)
    const [cap, halved] = [Math.min(left, odds.most), isHalved(psyche, this.rules)]
    const key = `${cap} ${halved} ${modifier} ${loss}`
    const blow = this.blows.get(key) ?? new Blow(odds, cap, halved, modifier)
    this.blows.set(key, blow)
    return blow
  }
}
