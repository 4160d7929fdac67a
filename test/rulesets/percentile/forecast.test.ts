import fc from 'fast-check'
import { expect, test } from 'vitest'
import type { PercentileWorld, Psyche } from '../../../src/main/rulesets/percentile/state'
import { parseLoss } from '../../../src/shared/loss'
import type { PercentileThreat } from '../../../src/shared/rulesets/percentile/horrors'
import { outcomesOf } from '../../bench/races/draws'
import { forecastIn, worldOf } from '../../support/forecast'

interface Way {
  sanity: number
  /** The day's tally, and the Sanity that it began with. */
  points: number
  from: number
  insane: boolean
  bout: boolean
  indefinite: boolean
}
type Ways = [Way, number][]

function merged(ways: Ways): Ways {
  const alike = new Map<string, [Way, number]>()
  for (const [way, chance] of ways) {
    const key = Object.values(way).join()
    alike.set(key, [way, chance + (alike.get(key)?.[1] ?? 0)])
  }
  return [...alike.values()]
}

/** The chance of each number of points, by counting every roll. */
function lossesAt(sanity: number, { loss, modifier = 0, creature }: PercentileThreat, psyche: Psyche) {
  const { success, failure } = parseLoss(loss)
  const [passed, failed] = [outcomesOf(success ?? failure), outcomesOf(failure)]
  const left = creature ? Math.max(...passed, ...failed) - (psyche.usedTo[0]?.points ?? 0) : Infinity
  const chances = new Map<number, number>()
  for (let roll = 1; roll <= 100; roll++) {
    const fumbled = success && roll >= (sanity < 50 ? 96 : 100)
    const totals = fumbled ? [Math.max(...failed)] : roll <= sanity + modifier ? passed : failed
    for (const total of totals) {
      const points = Math.floor(Math.max(0, Math.min(left, total)) / (psyche.hardened ? 2 : 1))
      chances.set(points, (chances.get(points) ?? 0) + 0.01 / totals.length)
    }
  }
  return [...chances]
}

function after(way: Way, lost: number, psyche: Psyche, already: boolean): Ways {
  if (lost === 0) return [[way, 1]]
  const next = { ...way, sanity: Math.max(0, way.sanity - lost), points: way.points + lost }
  if (next.sanity === 0) return [[next, 1]]
  const broke = !already && next.points >= Math.floor(way.from / 5)
  if (broke || already || way.insane)
    return [[{ ...next, bout: true, indefinite: way.indefinite || broke }, 1]]
  const grasp = lost >= 5 ? Math.min(1, psyche.int / 100) : 0
  return [
    [{ ...next, bout: true }, grasp],
    [next, 1 - grasp],
  ]
}

/** Every way through the days, with no short cut that the forecast takes. */
function endsOf(psyche: Psyche, days: PercentileThreat[][]) {
  const { sanity, tally, madnesses } = psyche
  const [insane, already] = ['temporary', 'indefinite'].map((wanted) =>
    madnesses.some(({ kind }) => kind === wanted),
  )
  const today = { points: tally?.points ?? 0, from: tally?.from ?? sanity, insane }
  let ways: Ways = [[{ sanity, ...today, bout: false, indefinite: false }, 1]]
  for (const threats of days) {
    for (const threat of threats)
      ways = merged(
        ways.flatMap(([way, chance]) =>
          lossesAt(way.sanity, threat, psyche).flatMap(([lost, odds]) =>
            after(way, lost, psyche, already).map(([end, share]): Ways[0] => [end, chance * odds * share]),
          ),
        ),
      )
    ways = merged(
      ways.map(([way, chance]) => [{ ...way, points: 0, from: way.sanity, insane: false }, chance]),
    )
  }
  return ways
}

test('the forecast agrees with counting every way through the days', { timeout: 60_000 }, () => {
  const investigator = fc.record({
    pow: fc.oneof(fc.integer({ min: 1, max: 99 }), fc.integer({ min: 75, max: 99 })),
    int: fc.constantFrom(1, 40, 75, 120),
    mythos: fc.constantFrom(0, 0, 0, 60),
  })
  const threat = fc.record({
    type: fc.constant('percentile/check' as const),
    loss: fc.constantFrom('0/1d6', '1/1d10', '1d2/1d4+3', '1d6-2', '5', '6/1d3', '0/1d20'),
    modifier: fc.constantFrom(undefined, undefined, -30, 40),
    creature: fc.constantFrom(undefined, undefined, 'Ghoul'),
  })
  fc.assert(
    fc.property(
      fc.array(investigator, { minLength: 2, maxLength: 2 }),
      fc.constantFrom('0', '0', '3', '6', '20'),
      fc.array(fc.array(threat, { minLength: 1, maxLength: 4 }), { minLength: 1, maxLength: 2 }),
      (sheets, earlier, days) => {
        const party = sheets.map((percentile) => ({ name: 'Ada', percentile }))
        const world = worldOf(
          { rulesets: ['percentile'], rules: { 'percentile/hardening': true }, party },
          ([who]) => [{ type: 'percentile/check', who: [who], loss: earlier, creature: 'Ghoul' }],
        ) as PercentileWorld
        const { characters } = forecastIn(world, days).percentile!
        world.party.forEach(({ percentile: psyche }, place) => {
          const ways = endsOf(psyche!, days)
          const mean = (of: (way: Way) => number | boolean) =>
            expect.closeTo(
              ways.reduce((sum, [way, chance]) => sum + chance * Number(of(way)), 0),
              10,
            )
          expect(characters[place]).toMatchObject({
            bout: mean(({ bout }) => bout),
            indefinite: mean(({ indefinite }) => indefinite),
            zero: mean(({ sanity }) => sanity === 0),
            meanLoss: mean(({ sanity }) => psyche!.sanity - sanity),
            breaks: mean(({ indefinite, sanity }) => psyche!.sanity > 0 && (indefinite || sanity === 0)),
          })
        })
      },
    ),
    { seed: 1, numRuns: 40 },
  )
})
