import type { HouseRules } from '../../../../shared/house-rules'
import { add, zeros } from '../../../forecast/chances'
import type { Tally } from '../../../forecast/tally-odds'
import { Unbroken } from '../../../forecast/unbroken'
import type { Stretch } from './cuts'

/** Gives the tally that already holds some points. */
export type Tallies = (points: number) => Tally

/** Follows a character from hour to hour, until they go indefinitely insane. */
export class Sane extends Unbroken {
  /** The first hour begins with `points` on the tally. */
  *live(scenes: Stretch[][], points: number, tallies: Tallies, rules: HouseRules): Generator<void, void> {
    const hours = rules.indefiniteWindow === 'hour' ? scenes : scenes.flat().flatMap(lossByLoss)
    for (const [place, hour] of hours.entries()) {
      if (!this.standing.some((chance) => chance > 0)) return
      const held = place === 0 ? points : 0
      const first = hour[0]
      if (first?.fall === 0) yield this.meet(yield* tallies(held).oddsOf(first.blows))
      else yield* this.meetWithFalls(hour, held, tallies)
    }
  }

  /** A fall parts Sanity from the tally, so past one each tally is followed by itself. */
  private *meetWithFalls(hour: Stretch[], held: number, tallies: Tallies): Generator<void, void> {
    const { length } = this.standing
    let byTally = new Map([[held, this.standing]])
    for (const { blows, fall } of hour) {
      const next = new Map<number, number[]>()
      for (const [points, before] of byTally) {
        yield this.carry(before, yield* tallies(points).oddsOf(blows), (lost) => {
          const after = next.get(points + lost) ?? zeros(length)
          next.set(points + lost, after)
          return after
        })
      }
      for (const chances of next.values()) this.fall(chances, fall)
      byTally = next
    }
    this.standing = zeros(length)
    for (const chances of byTally.values())
      chances.forEach((chance, sanity) => add(this.standing, sanity, chance))
  }

  private fall(chances: number[], points: number): void {
    chances.forEach((chance, sanity) => {
      chances[sanity] = 0
      if (sanity > points) add(chances, sanity - points, chance)
      else this.fell += chance
    })
  }
}

/** As hours of one loss each, for a tally that holds no more. */
function lossByLoss({ blows, fall }: Stretch): Stretch[][] {
  return blows.map((blow, place) => [{ blows: [blow], fall: place === blows.length - 1 ? fall : 0 }])
}
