import type { SanityForecast } from '../../../../shared/api/forecast'
import type { HouseRules } from '../../../../shared/house-rules'
import { LIMITS } from '../../../../shared/limits'
import type { PlannedCheck } from '../../../../shared/rulesets/d20/horrors'
import type { D20Odds } from '../../../../shared/rulesets/d20/odds'
import { anyOf } from '../../../forecast/chances'
import { Check, firstPassChance, type Blow, type Degrees } from '../../../forecast/check'
import type { Exposure } from '../../../forecast/forecaster'
import { readLosses } from '../../../forecast/loss-odds'
import { memo } from '../../../forecast/memo'
import { ScoreOdds, unchangedOdds } from '../../../forecast/score-odds'
import { Tally } from '../../../forecast/tally-odds'
import { habituationLeft, resistance } from '../rules/softening'
import {
  breakingLoss,
  noReturn,
  sanityFor,
  shockThreshold,
  suffers,
  tallyOf,
  target,
} from '../rules/thresholds'
import type { D20World, Mind, Minded } from '../state'
import { stretchesOf } from './cuts'
import { Sane, type Tallies } from './indefinite'

/** This much takes anyone to the point of no return, through any resistance. */
const OVERWHELMING = sanityFor(LIMITS.score) + 2 * LIMITS.score

export function* forecastSanity(
  party: Exposure<Minded, PlannedCheck>[],
  world: D20World,
): Generator<void, SanityForecast<D20Odds>> {
  const { rules } = world
  const lossOf = yield* readLosses(party, OVERWHELMING)
  const ordinary = sharedBy(
    party.map(({ character }) => character).filter(({ substitute }) => substitute === null),
    rules,
  )

  const characters: D20Odds[] = []
  for (const { character, scenes } of party) {
    const { mind } = character
    const { checkWith, tallies } = character.substitute === null ? ordinary : sharedBy([character], rules)
    const hours = scenes.map((checks) =>
      checks.map(({ loss, creature, modifier = 0 }) => {
        let odds = lossOf(loss)
        if (creature !== undefined)
          odds = odds.softened(
            resistance(character, rules),
            habituationLeft(mind, creature, odds.sides, rules),
          )
        return checkWith(odds.sides.success ? modifier : null).against(odds)
      }),
    )
    characters.push({
      who: character.id,
      sanity: mind.sanity,
      blanked: mind.blank !== null,
      habituation: rules.habituation && scenes.flat().some(({ creature }) => creature),
      ...(yield* oddsOf({ character, scenes }, hours, tallies, world)),
    })
  }
  const breaks = characters.filter(({ already }) => canBreak(already)).map((odds) => odds.breaks)
  return { characters, anyBreaks: anyOf(breaks) }
}

/** What serves all of some characters, who have the same target at each Sanity. A null modifier is for no check. */
function sharedBy(
  alike: Minded[],
  rules: HouseRules,
): { checkWith(modifier: number | null): Check; tallies: Tallies } {
  const high = Math.max(0, ...alike.map(({ mind }) => mind.sanity))
  const depths = [...new Set(alike.map(({ mind }) => -noReturn(mind.scores, rules)))]
  return {
    checkWith: memo((modifier) =>
      modifier === null
        ? Check.certain(high, 'failure')
        : new Check(high, (sanity) => degreesAgainst(target(alike[0] as Minded, sanity) + modifier)),
    ),
    tallies: memo(
      (points) => new Tally({ low: 1, high, depths, limitAt: (start) => breakingLoss(start, points, rules) }),
    ),
  }
}

function degreesAgainst(under: number): Degrees {
  const success = Math.min(100, Math.max(0, under)) / 100
  return { critical: 0, success, failure: 1 - success, fumble: 0 }
}

function* oddsOf(
  { character, scenes }: Exposure<Minded, PlannedCheck>,
  hours: Blow[][],
  tallies: Tallies,
  { rules, clock }: D20World,
): Generator<void, Omit<D20Odds, 'who' | 'sanity' | 'blanked' | 'habituation'>> {
  const { mind } = character
  const { sanity } = mind
  const already = stateOf(mind)
  if (!canBreak(already))
    return {
      already,
      temporary: 0,
      indefinite: 0,
      zero: sanity <= 0 ? 1 : 0,
      ...unchangedOdds(sanity, scenes.length),
    }

  const depth = -noReturn(mind.scores, rules)
  const all = new ScoreOdds(sanity, depth)
  const calm = new ScoreOdds(sanity, depth, {
    at: shockThreshold(mind.scores, rules),
    spared: (score) => degreesAgainst(target(character, score)).success,
  })
  const followed = [all, calm]
  const stretches = stretchesOf(hours, scenes, mind)
  const fan = [all.percentiles()]
  for (const scene of stretches) {
    for (const { blows, fall } of scene) {
      for (const scores of followed) {
        for (const blow of blows) scores.meet(blow)
        if (fall > 0) scores.cut((score) => score - fall)
      }
    }
    fan.push(all.percentiles())
    yield
  }

  const outcome = all.outcome()
  const sane = new Sane(sanity, depth)
  const tallied = !already && rules.indefiniteWindow !== 'off'
  if (tallied) yield* sane.live(stretches, tallyOf(mind, clock, rules), tallies, rules)
  return {
    already,
    pass: firstPassChance(hours, sanity),
    temporary: calm.chanceOfShock(),
    indefinite: sane.chanceOfBreaking(),
    breaks: tallied ? sane.chanceOfBreakingOrFalling() : outcome.zero,
    fan,
    ...outcome,
  }
}

function stateOf(mind: Mind): D20Odds['already'] {
  if (suffers(mind, 'permanent')) return 'permanent'
  if (mind.sanity <= 0) return 'zero'
  return suffers(mind, 'indefinite') ? 'indefinite' : null
}

/** The indefinitely insane can still fall to 0. */
function canBreak(already: D20Odds['already']): boolean {
  return already === null || already === 'indefinite'
}
