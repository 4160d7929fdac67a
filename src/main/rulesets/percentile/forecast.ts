import type { SanityForecast } from '../../../shared/api/forecast'
import type { PercentileThreat } from '../../../shared/rulesets/percentile/horrors'
import type { PercentileOdds } from '../../../shared/rulesets/percentile/views'
import { anyOf } from '../../forecast/chances'
import { Check, firstPassChance, type Blow, type Degrees } from '../../forecast/check'
import type { Exposure } from '../../forecast/forecaster'
import { readLosses } from '../../forecast/loss-odds'
import { memo } from '../../forecast/memo'
import { ScoreOdds, unchangedOdds } from '../../forecast/score-odds'
import { Tally } from '../../forecast/tally-odds'
import { Unbroken } from '../../forecast/unbroken'
import {
  fifthOf,
  fumblesFrom,
  isHalved,
  isInsane,
  leftToTake,
  MOST_SANITY,
  SHOCK,
  suffers,
  tallyOf,
  targetOf,
} from './rules/thresholds'
import type { Investigator, PercentileWorld, Psyche } from './state'

/** Even halved, this much takes anyone to 0. */
const OVERWHELMING = 2 * MOST_SANITY

/** What brings a bout: for the sane a fifth of Sanity in a day, and for the insane any loss. */
type Tallies = Record<'sane' | 'insane', Tally>

export function* forecastSanity(
  party: Exposure<Investigator, PercentileThreat>[],
  world: PercentileWorld,
): Generator<void, SanityForecast<PercentileOdds>> {
  const { rules } = world
  const top = Math.max(0, ...party.map(({ character }) => character.percentile.sanity))
  const lossOf = yield* readLosses(party, OVERWHELMING)
  const checkWith = memo((modifier: number | null) =>
    modifier === null
      ? Check.certain(top, 'failure')
      : new Check(top, (sanity) => degreesAt(sanity, modifier)),
  )
  const tallies = {
    sane: tallyFrom(1, top, (start) => fifthOf(start, rules)),
    insane: tallyFrom(1, top, () => 1),
  }

  function blowOf({ loss, creature, tome, modifier = 0 }: PercentileThreat, psyche: Psyche): Blow {
    const odds = lossOf(loss)
    const left = tome ? (psyche.unbeliever ? 0 : Infinity) : leftToTake(psyche, creature, odds.sides, rules)
    return checkWith(odds.sides.success ? modifier : null).against(
      odds.softened(0, left, isHalved(psyche, rules)),
    )
  }

  const characters: PercentileOdds[] = []
  for (const { character, scenes } of party) {
    const psyche = character.percentile
    const days = scenes.map((threats) => threats.map((threat) => blowOf(threat, psyche)))
    characters.push({
      who: character.id,
      sanity: psyche.sanity,
      ...(yield* oddsOf(psyche, days, tallies, world)),
    })
  }
  const breaks = characters.filter(({ already }) => already !== 'permanent').map((odds) => odds.breaks)
  return { characters, anyBreaks: anyOf(breaks) }
}

function degreesAt(sanity: number, modifier: number): Degrees {
  const passes = targetOf(sanity, modifier)
  const fumbles = 101 - fumblesFrom(sanity)
  return {
    critical: 0,
    success: passes / 100,
    failure: (100 - passes - fumbles) / 100,
    fumble: fumbles / 100,
  }
}

function tallyFrom(low: number, high: number, limitAt: (start: number) => number): Tally {
  return new Tally({ low, high, limitAt, depths: [0], shockAt: SHOCK })
}

function* oddsOf(
  psyche: Psyche,
  days: Blow[][],
  { sane, insane }: Tallies,
  { rules, clock }: PercentileWorld,
): Generator<void, Omit<PercentileOdds, 'who' | 'sanity'>> {
  const { sanity } = psyche
  if (sanity === 0)
    return { already: 'permanent', bout: 0, indefinite: 0, zero: 1, ...unchangedOdds(0, days.length) }

  const already = suffers(psyche, 'indefinite')
  const { from, points } = tallyOf(psyche, clock)
  const rest = Math.max(1, fifthOf(from, rules) - points)
  const today = rest === fifthOf(sanity, rules) ? sane : tallyFrom(sanity, sanity, () => rest)

  const scores = new ScoreOdds(sanity)
  const fan = [scores.percentiles()]
  const boutless = new Unbroken(sanity, 0, Math.min(1, psyche.int / 100))
  const unbroken = new Unbroken(sanity)
  for (const [day, blows] of days.entries()) {
    const odds = yield* (already ? insane : day === 0 ? today : sane).oddsOf(blows)
    boutless.meet(day === 0 && isInsane(psyche) ? yield* insane.oddsOf(blows) : odds)
    if (!already) unbroken.meet(odds)
    for (const blow of blows) scores.meet(blow)
    fan.push(scores.percentiles())
    yield
  }

  const outcome = scores.outcome()
  return {
    already: already ? 'indefinite' : null,
    pass: firstPassChance(days, sanity),
    bout: boutless.chanceOfBreaking(),
    indefinite: unbroken.chanceOfBreaking(),
    breaks: already ? outcome.zero : unbroken.chanceOfBreakingOrFalling(),
    fan,
    ...outcome,
  }
}
