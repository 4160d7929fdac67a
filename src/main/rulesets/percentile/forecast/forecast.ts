import type { SanityForecast } from '../../../../shared/api/forecast'
import type { PercentileThreat } from '../../../../shared/rulesets/percentile/horrors'
import type { PercentileOdds } from '../../../../shared/rulesets/percentile/views'
import { add, anyOf, certainly, chanceFrom, sum } from '../../../forecast/chances'
import type { Exposure } from '../../../forecast/forecaster'
import { finalOdds, percentilesOf, unchangedOdds } from '../../../forecast/score-odds'
import { fifthOf, isInsane, suffers, tallyOf } from '../rules/thresholds'
import type { Investigator, PercentileWorld, Psyche } from '../state'
import { Blows, type Blow } from './blow'
import { Unbroken } from './unbroken'

export function* forecastSanity(
  party: Exposure<Investigator, PercentileThreat>[],
  world: PercentileWorld,
): Generator<void, SanityForecast<PercentileOdds>> {
  const blows = new Blows(world.rules)
  const characters: PercentileOdds[] = []
  for (const { character, scenes } of party) {
    const psyche = character.percentile
    const days: Blow[][] = []
    for (const threats of scenes) {
      const day: Blow[] = []
      for (const threat of threats) yield void day.push(blows.of(threat, psyche))
      days.push(day)
    }
    characters.push({ who: character.id, sanity: psyche.sanity, ...(yield* oddsOf(psyche, days, world)) })
  }
  const breaks = characters.filter(({ already }) => already !== 'permanent').map((odds) => odds.breaks)
  return { characters, anyBreaks: breaks.length > 0 ? anyOf(breaks) : null }
}

function* oddsOf(
  psyche: Psyche,
  days: Blow[][],
  { rules, clock }: PercentileWorld,
): Generator<void, Omit<PercentileOdds, 'who' | 'sanity'>> {
  const { sanity } = psyche
  if (sanity === 0)
    return { already: 'permanent', bout: 0, indefinite: 0, zero: 1, ...unchangedOdds(0, days.length) }

  const already = suffers(psyche, 'indefinite')
  const tally = tallyOf(psyche, clock)
  const restOfToday = (): number => Math.max(1, fifthOf(tally.from, rules) - tally.points)
  const fifth = (from: number): number => fifthOf(from, rules)
  const anyLoss = (): number => 1

  const chances = certainly(sanity, sanity + 1)
  const fan = [percentilesOf(chances)]
  const boutless = new Unbroken(sanity, Math.min(1, psyche.int / 100))
  const unbroken = new Unbroken(sanity, 0)
  for (const [day, blows] of days.entries()) {
    const limit = day === 0 ? restOfToday : fifth
    boutless.live(blows, already || (day === 0 && isInsane(psyche)) ? anyLoss : limit)
    if (!already) unbroken.live(blows, limit)
    for (const blow of blows) strike(chances, blow)
    fan.push(percentilesOf(chances))
    yield
  }

  const zero = chanceFrom(chances[0] ?? 0, sum(chances, 1))
  const chanceOf = ({ happened, fell, standing }: Unbroken): number => chanceFrom(happened, fell + standing)
  return {
    already: already ? 'indefinite' : null,
    pass: days.flat()[0]?.passChance(sanity) ?? null,
    bout: chanceOf(boutless),
    indefinite: chanceOf(unbroken),
    zero,
    breaks: already ? zero : chanceFrom(unbroken.happened + unbroken.fell, unbroken.standing),
    ...finalOdds(chances),
    fan,
  }
}

/** In place, from the lowest Sanity up, since a loss only ever moves a chance downwards. */
function strike(chances: number[], blow: Blow): void {
  for (let sanity = 1; sanity < chances.length; sanity++) {
    const chance = chances[sanity] ?? 0
    if (chance === 0) continue
    const row = blow.at(sanity)
    chances[sanity] = 0
    for (let points = 0; points < row.length; points++)
      add(chances, sanity - points, chance * (row[points] ?? 0))
  }
}
