import { describe, expect, test } from 'vitest'
import { seededDice } from '../../../../src/main/engine/dice'
import type { World } from '../../../../src/main/engine/world'
import { therapyOdds } from '../../../../src/main/rulesets/d20/forecast/therapy'
import { levelOf } from '../../../../src/main/rulesets/gauges/rules/gauge'
import type { HouseRules } from '../../../../src/shared/house-rules'
import type { PlannedHorror } from '../../../../src/shared/plans'
import { DAY, HOUR } from '../../../../src/shared/time'
import { gaugeOddsIn, oddsIn, turnIn, worldOf } from '../../../support/forecast'

const TRIALS = 1500
const SIGMAS = 4.5

/** What is impossible or certain must be so in every trial. */
function expectShare(trials: boolean[], chance: number, label: string) {
  const error = SIGMAS * Math.sqrt((chance * (1 - chance)) / trials.length)
  const allowance = error === 0 ? 0 : error + 2 / trials.length
  const share = trials.filter(Boolean).length / trials.length
  expect(Math.abs(share - chance), `${label}: ${share} played, ${chance} forecast`).toBeLessThanOrEqual(
    allowance,
  )
}

function expectMean(trials: number[], expected: number, label: string) {
  const mean = trials.reduce((sum, value) => sum + value) / trials.length
  const spread = Math.sqrt(trials.reduce((sum, value) => sum + (value - mean) ** 2, 0))
  expect(Math.abs(mean - expected), `${label}: ${mean} played, ${expected} forecast`).toBeLessThanOrEqual(
    (SIGMAS * spread) / trials.length + 1e-9,
  )
}

const repeat = <T>(trials: number, trial: () => T) => Array.from({ length: trials }, trial)

describe('a plan played through the rules agrees with its forecast', () => {
  const party = [
    { name: 'Sturdy', wisdom: 17, level: 1 },
    { name: 'Frail', wisdom: 7, sanity: 16, level: 2 },
    { name: 'Forceful', wisdom: 11, substitute: 18, damage: 2, level: 3 },
    { name: 'Like Sturdy', wisdom: 18, sanity: 85, level: 1 },
  ]
  // Each creature comes once, as the forecast leaves out habituation that has yet to accrue.
  const scenes: PlannedHorror[][] = [
    [
      { type: 'check', loss: '1/1d8', creature: 'Ghoul' },
      { type: 'check', loss: '1d4-2', cause: 'Ledger', cut: 4 },
      { type: 'check', loss: '0/1d6' },
    ],
    [],
    [
      { type: 'check', loss: '1d3/2d8-1d4', creature: 'Wraith' },
      { type: 'check', loss: '1/1d20', cause: 'ledger', cut: 4 },
    ],
  ]

  test.each<Partial<HouseRules>>([
    {},
    { permanentAt: 'minus-ten' },
    { permanentAt: 'below-zero' },
    { shockRounding: 'up' },
    { severeShockIsLong: true },
    { indefiniteWindow: 'single-roll' },
    { indefiniteWindow: 'off' },
    { resistance: 'level' },
    { resistance: 'wisdom' },
    { habituation: true },
    { habituation: true, resistance: 'level', indefiniteWindow: 'single-roll' },
    { permanentCures: 'wish-and-miracle', careNeedsRanks: false, daysPerMonth: 1, gaugePenalties: false },
  ])('under %j', { timeout: 60_000 }, (rules) => {
    const world = worldOf({ rules, party }, (who) => [
      { type: 'check', who, loss: '2', creature: 'ghoul' },
      { type: 'check', who: [who[0], who[2]], loss: '3', creature: 'Wraith' },
    ])
    const dice = seededDice(7)

    /** Each plays alone, and the clock is left alone once they drop out, since the slide is not forecast. */
    function playOut(alone: World) {
      const turn = turnIn(alone, dice)
      const who = alone.party[0].id
      const sanity = () => turn.character(who).mind.sanity
      for (const horrors of scenes) {
        for (const horror of horrors) if (sanity() > 0) turn.rulebook.play(turn, { ...horror, who: [who] })
        if (sanity() > 0) turn.rulebook.play(turn, { type: 'advance', seconds: HOUR + 1 })
      }
      const began = turn.events.flatMap((event) =>
        event.type === 'insanity-began' ? event.insanity.kind : [],
      )
      const indefinite = began.includes('indefinite')
      const temporary = began.includes('short') || began.includes('long')
      return {
        sanity: sanity(),
        temporary,
        indefinite,
        zero: sanity() <= 0,
        breaks: indefinite || sanity() <= 0,
      }
    }

    const { characters, anyBreaks } = oddsIn(world, scenes)
    const played = world.party.map((character) =>
      repeat(TRIALS, () => playOut({ ...world, party: [character] })),
    )
    world.party.forEach(({ name, mind }, place) => {
      const [odds, trials] = [characters[place], played[place]]
      expect(odds.already).toBeNull()
      for (const key of ['temporary', 'indefinite', 'zero', 'breaks'] as const)
        expectShare(
          trials.map((trial) => trial[key]),
          odds[key],
          `${name}, ${key}`,
        )
      expectMean(
        trials.map(({ sanity }) => mind!.sanity - sanity),
        odds.meanLoss,
        `${name}, mean loss`,
      )
      for (let score = -20; score < 100; score++) {
        const chance = odds.final.chances[score - odds.final.least] ?? 0
        expectShare(
          trials.map(({ sanity }) => sanity === score),
          chance,
          `${name}, ending at ${score}`,
        )
      }
    })
    expectShare(
      played[0].map((_, trial) => played.some((trials) => trials[trial].breaks)),
      anyBreaks!,
      'anyone',
    )
  })
})

test('opposed actions played through the rules agree with their forecast', { timeout: 60_000 }, () => {
  const world = worldOf(
    { rulesets: ['gauges'], party: [{ name: 'Ada', traits: [{ name: 'Will', level: -1 }] }] },
    (who) => [
      { type: 'gauge', who, kind: 'soul', traits: ['Will'] },
      { type: 'mark', who, kind: 'soul', boxes: 2 },
    ],
  )
  const horrors: PlannedHorror[] = [
    { type: 'oppose', kind: 'soul', opponent: 1, offence: 2, defence: 0 },
    { type: 'oppose', kind: 'soul', opponent: 3, resist: 1, offence: 0, defence: 1 },
    { type: 'oppose', kind: 'soul', opponent: -1, resist: 'will', offence: 4, defence: 0 },
  ]
  const dice = seededDice(11)
  const ends = repeat(TRIALS, () => {
    const turn = turnIn(world, dice)
    for (const horror of horrors) turn.rulebook.play(turn, { ...horror, who: [world.party[0].id] })
    return levelOf(turn.world.party[0].gauges[0])
  })
  const { levels } = gaugeOddsIn(world, [horrors]).characters[0].gauges[0]
  expect(levels.map(({ level }) => level)).toEqual([1, 2, 3, 4, 5])
  for (const { level, name, chance } of levels)
    expectShare(
      ends.map((end) => end === level),
      chance,
      name,
    )
})

test.each([
  { sanity: 3, healBonus: 2 },
  { sanity: 0, healBonus: 8 },
  { sanity: 9, healBonus: 0 },
])(
  'therapy played through the rules agrees with its forecast: %j',
  { timeout: 60_000 },
  ({ sanity, healBonus }) => {
    const world = worldOf({ party: [{ name: 'Ada', wisdom: 2, sanity }] })
    const group = { healer: { name: 'Doctor', healRanks: 5, healBonus }, patients: [world.party[0].id] }
    const dice = seededDice(13)
    const courses = repeat(TRIALS / 2, () => {
      const turn = turnIn(world, dice)
      turn.rulebook.play(turn, { type: 'downtime', days: 'restored', groups: [group] })
      return { days: turn.world.clock / DAY, recovered: turn.world.party[0].mind!.sanity === 10 }
    })
    const [odds] = therapyOdds(world, group)
    expectShare(
      courses.map(({ recovered }) => !recovered),
      odds.slide,
      'the slide',
    )
    expectMean(
      courses.flatMap(({ recovered, days }) => (recovered ? days : [])),
      odds.days,
      'days',
    )
  },
)
