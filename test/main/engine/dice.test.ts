import { randomInt } from 'node:crypto'
import { RULEBOOK } from '../../../src/main/campaign/rulebook'
import { Timeline } from '../../../src/main/campaign/timeline'
import { expect, test } from 'vitest'
import { Roller } from '../../../src/main/engine/roller'
import { fairDice, rangeOf, seededDice } from '../../../src/main/engine/dice'
import { rollEffect } from '../../../src/main/engine/rolling'
import { Turn } from '../../../src/main/engine/turn'
import { EMPTY_WORLD } from '../../../src/main/engine/world'

const TRIALS = 40_000

// Percentages copied from the printed tables, not from the data that the rules run on.
// prettier-ignore
const LONG = { rituals: 10, hallucinations: 10, paranoia: 10, 'severe-phobia': 15, 'lucky-charm': 10, psychosomatic: 10, tremors: 10, amnesia: 10, psychosis: 5, mute: 5, catatonia: 5 }
// prettier-ignore
const SHORT = { faint: 20, screaming: 10, flight: 10, hysterics: 10, babbling: 5, phobia: 5, homicidal: 5, hallucinations: 5, echoing: 5, 'strange-appetite': 5, stupor: 10, catatonia: 9 }
// prettier-ignore
const DISORDER = { anxiety: 15, dissociative: 5, eating: 5, 'impulse-control': 5, mood: 5, personality: 10, psychosexual: 5, psychospecies: 5, psychotic: 15, sleep: 10, somatoform: 5, 'substance-abuse': 10, other: 5 }

const shortWithLong: Record<string, number> = { ...SHORT }
for (const [effect, percent] of Object.entries(LONG))
  shortWithLong[effect] = (shortWithLong[effect] ?? 0) + percent / 100

/** The app's own dice cannot be seeded, so the bound is seven standard errors: a fair die passes it all but always. */
function expectShares(draw: () => string | number, weights: Record<string, number>) {
  const counts: Record<string, number> = {}
  for (let trial = 0; trial < TRIALS; trial++) {
    const result = draw()
    counts[result] = (counts[result] ?? 0) + 1
  }
  const total = Object.values(weights).reduce((sum, weight) => sum + weight)
  expect(Object.keys(weights)).toEqual(expect.arrayContaining(Object.keys(counts)))
  for (const [result, weight] of Object.entries(weights)) {
    const expected = (TRIALS * weight) / total
    expect(Math.abs((counts[result] ?? 0) - expected), result).toBeLessThan(7 * Math.sqrt(expected))
  }
}

function effectFrom(roller: Roller, table: string, veiled: string[] = []) {
  const world = { ...EMPTY_WORLD, rules: { ...EMPTY_WORLD.rules, veiled } }
  return rollEffect(
    new Turn(world, { entry: 0, roller, rulings: {}, timeline: new Timeline(RULEBOOK) }),
    '',
    table,
  )
}

test.each([
  ['shortEffect', shortWithLong],
  ['longEffect', LONG],
  ['disorder', DISORDER],
] as const)('the app’s dice follow the %s table', (table, weights) => {
  expectShares(() => effectFrom(new Roller(fairDice(randomInt)), table), weights)
})

test.each([
  ['longEffect', LONG],
  ['disorder', DISORDER],
] as const)('each row of %s has exactly its share of the hundred', (table, weights) => {
  const rows = Array.from({ length: 100 }, (_, n) => effectFrom(new Roller(() => ({ value: n + 1 })), table))
  expect(rows).toEqual(Object.entries(weights).flatMap(([effect, percent]) => Array(percent).fill(effect)))
})

test('a veiled result is rolled again', () => {
  const veiled: string[] = ['psychosexual', 'eating']
  const rest = Object.fromEntries(
    Object.entries(DISORDER).filter(([effect]) => !veiled.includes(effect as string)),
  )
  const dice = seededDice(5)
  expectShares(() => effectFrom(new Roller(dice), 'disorder', veiled), rest)
})

test.each([
  ['4dF', { '-4': 1, '-3': 4, '-2': 10, '-1': 16, 0: 19, 1: 16, 2: 10, 3: 4, 4: 1 }],
  ['1d100', Object.fromEntries(Array.from({ length: 100 }, (_, n) => [n + 1, 1]))],
  ['1d3-1d2', { '-1': 1, 0: 2, 1: 2, 2: 1 }],
])('%s is fair', (dice, weights) => {
  expectShares(() => fairDice(randomInt)({ who: '', name: 'loss', dice }).value, weights)
  const totals = Object.keys(weights).map(Number)
  expect(rangeOf(dice)).toEqual({ least: Math.min(...totals), most: Math.max(...totals) })
})
