import type { SanityForecast } from '../../../../shared/api/forecast'
import type { HouseRules } from '../../../../shared/house-rules'
import { LIMITS } from '../../../../shared/limits'
import type { PlannedCheck } from '../../../../shared/rulesets/d20/horrors'
import type { D20Odds } from '../../../../shared/rulesets/d20/odds'
import { anyOf } from '../../../forecast/chances'
import type { Exposure } from '../../../forecast/forecaster'
import { chanceToPass, lossOddsOf, reduced, type LossOdds } from '../../../forecast/loss-odds'
import { unchangedOdds } from '../../../forecast/score-odds'
import { habituationLeft, resistance } from '../rules/softening'
import { sanityFor, suffers, tallyOf, target } from '../rules/thresholds'
import type { D20World, Mind, Minded } from '../state'
import { stretchesOf, type Stretch } from './cuts'
import { SanityDistribution } from './distribution'
import { indefiniteOdds } from './indefinite'
import { sanityRange } from './sanity-range'
import { TalliedLosses } from './tally'

/** This much takes anyone to the point of no return, through any resistance. */
const OVERWHELMING = sanityFor(LIMITS.score) + 2 * LIMITS.score

export function* forecastSanity(
  party: Exposure<Minded, PlannedCheck>[],
  world: D20World,
): Generator<void, SanityForecast<D20Odds>> {
  const { rules } = world
  const losses = new Map<string, LossOdds>()
  // Those who meet the same scene share what is learnt of it.
  const read = new Map<PlannedCheck[], TalliedLosses>()
  const characters: D20Odds[] = []
  for (const { character, scenes } of party) {
    const hours: TalliedLosses[] = []
    for (const checks of scenes) {
      const scene = read.get(checks) ?? (yield* readScene(checks, losses))
      read.set(checks, scene)
      hours.push(softened(scene, checks, character, rules))
    }
    const { mind } = character
    characters.push({
      who: character.id,
      sanity: mind.sanity,
      blanked: mind.blank !== null,
      habituation: rules.habituation && scenes.flat().some(({ creature }) => creature),
      ...(yield* oddsOf(character, stretchesOf(hours, scenes, mind), world)),
    })
    yield
  }
  const breaks = characters.filter(({ already }) => canBreak(already)).map((odds) => odds.breaks)
  return { characters, anyBreaks: breaks.length > 0 ? anyOf(breaks) : null }
}

/** `known` spares working out the same loss twice. */
function* readScene(checks: PlannedCheck[], known: Map<string, LossOdds>): Generator<void, TalliedLosses> {
  const losses: LossOdds[] = []
  for (const { loss, modifier = 0 } of checks) {
    const odds = known.get(loss) ?? lossOddsOf(loss, OVERWHELMING)
    known.set(loss, odds)
    losses.push({ ...odds, modifier })
    yield
  }
  return new TalliedLosses(losses)
}

/** A scene's losses after resistance, and the habituation accrued so far. */
function softened(
  scene: TalliedLosses,
  checks: PlannedCheck[],
  character: Minded,
  rules: HouseRules,
): TalliedLosses {
  const losses = scene.losses.map((loss, place) => {
    const creature = checks[place]?.creature
    if (creature === undefined) return loss
    const left = habituationLeft(character.mind, creature, loss.sides, rules)
    return reduced(loss, resistance(character, rules), left)
  })
  return losses.every((loss, place) => loss === scene.losses[place]) ? scene : new TalliedLosses(losses)
}

function* oddsOf(
  character: Minded,
  scenes: Stretch[][],
  { rules, clock }: D20World,
): Generator<void, Omit<D20Odds, 'who' | 'sanity' | 'blanked' | 'habituation'>> {
  const { mind } = character
  const already = stateOf(mind)
  if (!canBreak(already)) {
    const zero = mind.sanity <= 0 ? 1 : 0
    return { already, temporary: 0, indefinite: 0, zero, ...unchangedOdds(mind.sanity, scenes.length) }
  }

  const range = sanityRange(character, rules)
  const distribution = new SanityDistribution(range)
  const fan = [distribution.percentiles()]
  for (const stretches of scenes) {
    for (const { tallied, fall } of stretches) {
      for (const loss of tallied.losses) yield distribution.applyLoss(loss)
      if (fall > 0) distribution.applyFall(fall)
    }
    fan.push(distribution.percentiles())
  }
  const { temporary, zero, meanLoss, final } = distribution.outcome()
  const { indefinite, breaks } =
    already || rules.indefiniteWindow === 'off'
      ? { indefinite: 0, breaks: zero }
      : yield* indefiniteOdds(range, scenes, tallyOf(mind, clock, rules), rules)
  const first = scenes.find(([stretch]) => stretch?.tallied.losses.length)?.[0]?.tallied.losses[0]
  const pass = first?.sides.success ? chanceToPass(target(character), first) : null
  return { already, pass, temporary, indefinite, zero, breaks, meanLoss, final, fan }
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
