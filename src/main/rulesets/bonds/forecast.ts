import type { SanityForecast } from '../../../shared/api/forecast'
import { sideRange } from '../../../shared/loss'
import type { BondsThreat } from '../../../shared/rulesets/bonds/horrors'
import type { Degree } from '../../../shared/rulesets/bonds/pursuits'
import type { Agent, BondsOdds } from '../../../shared/rulesets/bonds/views'
import { anyOf, certainly, chanceFrom, sum, zeros } from '../../forecast/chances'
import type { Exposure } from '../../forecast/forecaster'
import { lossOddsOf, type LossOdds } from '../../forecast/loss-odds'
import { finalOdds, percentilesOf, unchangedOdds } from '../../forecast/score-odds'
import { cutBy, degreeOf, foregone, maximumSanity, targetOf, TEMPORARY_AT } from './rules/thresholds'
import type { BondsCharacter } from './state'

/** It takes anyone to 0. */
const OVERWHELMING = 99

type Degrees = Record<Degree, number>
const NEVER: Degrees = { fumble: 0, failure: 0, success: 0, critical: 0 }
const CERTAIN = { success: { ...NEVER, success: 1 }, failure: { ...NEVER, failure: 1 } }

const degreesAgainst: Degrees[] = []

function degreesOf(target: number): Degrees {
  const counts = { ...NEVER }
  for (let roll = 1; roll <= 100; roll++) counts[degreeOf(roll, target)]++
  const { fumble, failure, success, critical } = counts
  return { fumble: fumble / 100, failure: failure / 100, success: success / 100, critical: critical / 100 }
}

/** What one loss does to someone at one Sanity: the chance of losing each number of points, and of three fates. */
interface Step {
  /** Only those that leave some Sanity. */
  points: number[]
  zero: number
  /** Of `TEMPORARY_AT` or more, and not of them all. */
  temporary: number
}

/** A loss, with what it does at each Sanity worked out when first needed. All who roll against it alike share one. */
class Transitions {
  private readonly steps: (Step | undefined)[] = Array.from({ length: OVERWHELMING + 1 })
  private readonly least: number
  private readonly most: number

  constructor(
    private readonly loss: LossOdds,
    readonly degreesAt: (sanity: number) => Degrees,
  ) {
    const { success, failure } = loss.sides
    this.least = Math.max(0, sideRange(success ?? failure).least)
    this.most = Math.max(0, sideRange(failure).most)
  }

  from(sanity: number): Step {
    return (this.steps[sanity] ??= this.stepFrom(sanity))
  }

  private stepFrom(sanity: number): Step {
    const { loss, least, most } = this
    const { critical, success, failure, fumble } = this.degreesAt(sanity)
    const points = zeros(Math.min(sanity, loss.most + 1))
    for (let lost = 0; lost < points.length; lost++) {
      const rolled = success * (loss.passed[lost] ?? 0) + failure * (loss.failed[lost] ?? 0)
      points[lost] = rolled + (lost === least ? critical : 0) + (lost === most ? fumble : 0)
    }
    const rolled =
      sanity > loss.most
        ? 0
        : success * (loss.passedAtLeast[sanity] ?? 0) + failure * (loss.failedAtLeast[sanity] ?? 0)
    const zero = rolled + (least >= sanity ? critical : 0) + (most >= sanity ? fumble : 0)
    return { points, zero, temporary: sum(points, TEMPORARY_AT) }
  }
}

/** The chance of each Sanity as losses go by. It only falls, so each loss is applied in place, from the bottom up. */
class Course {
  readonly all: number[]
  /** Of those who have not been temporarily insane. */
  readonly calm: number[]
  /** Of those who have gained no disorder. */
  readonly whole: number[]
  temporary = 0
  disorder = 0
  private readonly breakingPoint: number

  constructor({ sanity, breakingPoint }: Agent) {
    this.all = certainly(sanity, sanity + 1)
    this.calm = certainly(sanity, sanity + 1)
    this.whole = certainly(sanity, sanity + 1)
    this.breakingPoint = breakingPoint
  }

  apply(transitions: Transitions): void {
    const { all, calm, whole, breakingPoint } = this
    for (let sanity = 1; sanity < all.length; sanity++) {
      if (all[sanity] === 0) continue
      const { points, zero, temporary } = transitions.from(sanity)
      spread(all, sanity, points, points.length, zero)
      this.temporary += (calm[sanity] as number) * temporary
      spread(calm, sanity, points, Math.min(points.length, TEMPORARY_AT), zero)
      if (whole[sanity] === 0) continue
      const breaking = Math.max(1, sanity - breakingPoint)
      this.disorder += (whole[sanity] as number) * sum(points, breaking)
      spread(whole, sanity, points, Math.min(points.length, breaking), zero)
    }
  }

  /** It is no loss, so it brings no disorder. */
  holdTo(maximum: number): void {
    if (maximum >= this.all.length) return
    for (const chances of [this.all, this.calm, this.whole]) {
      chances[maximum] = sum(chances, maximum)
      chances.fill(0, maximum + 1)
    }
  }
}

/** Moves the chance of one Sanity down by each loss short of `past`, and to 0. */
function spread(chances: number[], sanity: number, points: number[], past: number, zero: number): void {
  const chance = chances[sanity] as number
  chances[sanity] = 0
  for (let lost = 0; lost < past; lost++)
    chances[sanity - lost] = (chances[sanity - lost] as number) + chance * (points[lost] as number)
  chances[0] = (chances[0] as number) + chance * zero
}

/** Nobody projects, represses or sleeps, and Willpower and adaptation stay as they are. */
export function* forecastAgents(
  party: Exposure<BondsCharacter, BondsThreat>[],
): Generator<void, SanityForecast<BondsOdds>> {
  const losses = new Map<string, LossOdds>()
  const known = new Map<string, Transitions>()

  function transitionsFor(agent: Agent, { loss, source, modifier = 0 }: BondsThreat): Transitions {
    const odds = losses.get(loss) ?? lossOddsOf(loss, OVERWHELMING)
    losses.set(loss, odds)
    const { exhausted } = agent
    const certain = odds.sides.success ? foregone(agent, source) : 'failure'
    const key = `${certain ?? exhausted} ${modifier} ${loss}`
    const degreesAt = (sanity: number): Degrees => {
      const target = targetOf({ sanity, exhausted }, modifier)
      return certain ? CERTAIN[certain] : (degreesAgainst[target] ??= degreesOf(target))
    }
    const transitions = known.get(key) ?? new Transitions(odds, degreesAt)
    known.set(key, transitions)
    return transitions
  }

  const characters: BondsOdds[] = []
  for (const { character, scenes } of party) {
    const { id: who, agent } = character
    if (!agent) continue
    const { sanity } = agent
    if (sanity === 0) {
      characters.push({ who, sanity, temporary: 0, disorder: 0, zero: 1, ...unchangedOdds(0, scenes.length) })
      continue
    }
    const course = new Course(agent)
    const reader = { unnatural: agent.unnatural, tomes: [...agent.tomes] }
    const fan = [percentilesOf(course.all)]
    for (const threats of scenes) {
      for (const threat of threats) {
        yield course.apply(transitionsFor(agent, threat))
        if (!threat.cut) continue
        reader.unnatural += cutBy(threat, reader)
        if (threat.cause) reader.tomes.push(threat.cause)
        course.holdTo(maximumSanity(reader))
      }
      fan.push(percentilesOf(course.all))
    }
    const [first] = scenes.flat()
    const degrees =
      first && losses.get(first.loss)?.sides.success && transitionsFor(agent, first).degreesAt(sanity)
    characters.push({
      who,
      sanity,
      pass: degrees ? degrees.success + degrees.critical : null,
      fan,
      ...outcomeOf(course),
    })
  }
  const breaks = characters.filter(({ sanity }) => sanity > 0).map((odds) => odds.breaks)
  return { characters, anyBreaks: breaks.length > 0 ? anyOf(breaks) : null }
}

function outcomeOf(course: Course): Omit<BondsOdds, 'who' | 'sanity' | 'pass' | 'fan'> {
  const { all, calm, whole, temporary, disorder } = course
  return {
    temporary: chanceFrom(temporary, sum(calm)),
    disorder: chanceFrom(disorder, sum(whole)),
    zero: chanceFrom(all[0] ?? 0, sum(all, 1)),
    breaks: chanceFrom(disorder + (whole[0] ?? 0), sum(whole, 1)),
    ...finalOdds(all),
  }
}
