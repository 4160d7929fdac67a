import type { SanityForecast } from '../../../shared/api/forecast'
import type { BondsThreat } from '../../../shared/rulesets/bonds/horrors'
import type { Agent, BondsOdds } from '../../../shared/rulesets/bonds/views'
import { anyOf } from '../../forecast/chances'
import { Check, firstPassChance, NEVER, type Blow, type Degrees } from '../../forecast/check'
import type { Exposure } from '../../forecast/forecaster'
import { readLosses } from '../../forecast/loss-odds'
import { memo } from '../../forecast/memo'
import { ScoreOdds, unchangedOdds } from '../../forecast/score-odds'
import { cutBy, degreeOf, foregone, maximumSanity, targetOf, TEMPORARY_AT } from './rules/thresholds'
import type { BondsCharacter } from './state'

/** It takes anyone to 0. */
const OVERWHELMING = 99

/** A fixed table, filled in as it is needed. */
const degreesAgainst = memo((target: number): Degrees => {
  const counts = { ...NEVER }
  for (let roll = 1; roll <= 100; roll++) counts[degreeOf(roll, target)]++
  const { critical, success, failure, fumble } = counts
  return { critical: critical / 100, success: success / 100, failure: failure / 100, fumble: fumble / 100 }
})

/** Nobody projects, represses or sleeps, and Willpower and adaptation stay as they are. */
export function* forecastAgents(
  party: Exposure<BondsCharacter, BondsThreat>[],
): Generator<void, SanityForecast<BondsOdds>> {
  const top = Math.max(0, ...party.map(({ character }) => character.agent?.sanity ?? 0))
  const lossOf = yield* readLosses(party, OVERWHELMING)
  const certain = memo((degree: keyof Degrees) => Check.certain(top, degree))
  const rolled = memo((exhausted: boolean) =>
    memo(
      (modifier: number) =>
        new Check(top, (sanity) => degreesAgainst(targetOf({ sanity, exhausted }, modifier))),
    ),
  )

  function blowOf({ loss, source, modifier = 0 }: BondsThreat, agent: Agent): Blow {
    const odds = lossOf(loss)
    const degree = odds.sides.success ? foregone(agent, source) : 'failure'
    return (degree ? certain(degree) : rolled(agent.exhausted)(modifier)).against(odds)
  }

  const characters: BondsOdds[] = []
  for (const { character, scenes } of party) {
    const { id: who, agent } = character
    if (!agent) continue
    const blows = scenes.map((threats) => threats.map((threat) => blowOf(threat, agent)))
    characters.push({ who, sanity: agent.sanity, ...(yield* oddsOf(agent, scenes, blows)) })
  }
  const breaks = characters.filter(({ sanity }) => sanity > 0).map((odds) => odds.breaks)
  return { characters, anyBreaks: anyOf(breaks) }
}

function* oddsOf(
  agent: Agent,
  scenes: BondsThreat[][],
  blows: Blow[][],
): Generator<void, Omit<BondsOdds, 'who' | 'sanity'>> {
  const { sanity, breakingPoint } = agent
  if (sanity === 0) return { temporary: 0, disorder: 0, zero: 1, ...unchangedOdds(0, scenes.length) }

  const all = new ScoreOdds(sanity)
  const calm = new ScoreOdds(sanity, 0, { at: TEMPORARY_AT, spared: () => 0 })
  const whole = new ScoreOdds(sanity, 0, { at: 1, spared: (score) => Number(score > breakingPoint) })
  const followed = [all, calm, whole]
  const reader = { unnatural: agent.unnatural, tomes: [...agent.tomes] }

  function meet(threat: BondsThreat, blow: Blow): void {
    for (const scores of followed) scores.meet(blow)
    if (!threat.cut) return
    reader.unnatural += cutBy(threat, reader)
    if (threat.cause) reader.tomes.push(threat.cause)
    for (const scores of followed) scores.cut((score) => Math.min(score, maximumSanity(reader)))
  }

  const fan = [all.percentiles()]
  for (const [scene, threats] of scenes.entries()) {
    threats.forEach((threat, place) => meet(threat, blows[scene]?.[place] as Blow))
    fan.push(all.percentiles())
    yield
  }
  return {
    pass: firstPassChance(blows, sanity),
    temporary: calm.chanceOfShock(),
    disorder: whole.chanceOfShock(),
    breaks: whole.chanceOfBreaking(),
    fan,
    ...all.outcome(),
  }
}
