import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { forecastSanity } from '../../../../src/main/rulesets/d20/forecast/forecast'
import { inSlices } from '../../../../src/main/tasks/slices'
import { therapyOdds } from '../../../../src/main/rulesets/d20/forecast/therapy'
import { totalsOf } from '../../../../src/main/forecast/dice-totals'
import type { NewCharacter } from '../../../../src/shared/commands'
import { checks, oddsIn, worldOf } from '../../../support/forecast'

const alone = (character: Partial<NewCharacter>, ...scenes: string[][]) =>
  oddsIn(worldOf({ party: [{ name: 'Ada', wisdom: 10, ...character }] }), checks(...scenes)).characters[0]

test('totals are those found by counting every roll', () => {
  const die = fc.record({ least: fc.integer({ min: -6, max: 1 }), faces: fc.integer({ min: 1, max: 6 }) })
  fc.assert(
    fc.property(
      fc.array(die, { maxLength: 4 }),
      fc.integer({ min: -5, max: 5 }),
      fc.nat(15),
      (dice, constant, ceiling) => {
        const rolls = dice.reduce(
          (totals, { least, faces }) =>
            totals.flatMap((total) => Array.from({ length: faces }, (_, n) => total + least + n)),
          [constant],
        )
        const capped = rolls.map((total) => Math.min(total, ceiling))
        const { least, chances } = totalsOf(
          dice.map(({ least, faces }) => ({ least, most: least + faces - 1 })),
          constant,
          ceiling,
        )
        expect([least, least + chances.length - 1]).toEqual([Math.min(...capped), Math.max(...capped)])
        chances.forEach((chance, place) =>
          expect(chance).toBeCloseTo(
            capped.filter((total) => total === least + place).length / rolls.length,
            12,
          ),
        )
      },
    ),
    { seed: 1 },
  )
})

test('a character’s odds do not depend on who else is in the party', () => {
  const character = fc.record({
    name: fc.constant('Someone'),
    wisdom: fc.integer({ min: 6, max: 20 }),
    sanity: fc.integer({ min: 1, max: 30 }),
    substitute: fc.option(fc.integer({ min: 8, max: 20 }), { freq: 2 }),
  })
  const scene = fc.array(fc.constantFrom('0/1d4', '1/1d10', '2', '1d4/2d6', '1/1d20'), {
    minLength: 1,
    maxLength: 3,
  })
  fc.assert(
    fc.property(
      fc.array(character, { minLength: 2, maxLength: 5 }),
      fc.array(scene, { minLength: 1, maxLength: 3 }),
      (party, scenes) => {
        const world = worldOf({ party }, (who) => [{ type: 'correct', who: who[0], tally: 1 }])
        const each = world.party.flatMap(
          (one) => oddsIn({ ...world, party: [one] }, checks(...scenes)).characters,
        )
        expect(oddsIn(world, checks(...scenes)).characters).toEqual(each)
      },
    ),
    { seed: 2 },
  )
})

describe('only the impossible is 0, and only the certain is 1', () => {
  test('a sure thing is not left a hair short by rounding', () => {
    expect(alone({ sanity: 7 }, ['1d3+1/1d7+1', '3d3', '1d7+1'])).toMatchObject({ zero: 1, breaks: 1 })
    expect(alone({ wisdom: 18 }, ['0/1d3', '1/1d7'])).toMatchObject({ temporary: 0, indefinite: 0, zero: 0 })
  })

  test('the lowest and highest rolls of many dice keep their chance', () => {
    expect(alone({ sanity: 25 }, ['34d10']).indefinite / 1e-34).toBeCloseTo(1, 9)
    expect(alone({ wisdom: 18 }, ['45d2']).zero / 2 ** -45).toBeCloseTo(1, 9)
    expect(alone({}, ['49d10']).zero).toBeLessThan(1)
  })
})

test('the largest dice are forecast', () => {
  expect(alone({}, ['100d1000'])).toMatchObject({
    zero: 1,
    indefinite: 0,
    final: { least: -10, chances: [1] },
  })
  const { final } = alone({}, ['50d1000-50d1000'])
  expect(final.chances.reduce((sum, chance) => sum + chance)).toBeCloseTo(1, 9)
  expect(final.chances.at(-1)).toBeCloseTo(0.5, 3)
})

test('the fan gives percentiles now and after each scene', () => {
  expect(alone({}, ['1d20'], [], ['3']).fan).toEqual([
    [50, 50, 50, 50, 50],
    [30, 34, 39, 44, 48],
    [30, 34, 39, 44, 48],
    [27, 31, 36, 41, 45],
  ])
})

test('the chance of passing is that of the first check, with the substitute ability', () => {
  expect(alone({ substitute: 16, sanity: 45 }, ['0/1']).pass).toBe(0.75)
  expect(alone({}, ['1d4']).pass).toBeNull()
})

test('resistance comes off a creature’s loss alone, and habituation caps what is left', () => {
  const rules = { resistance: 'level', habituation: true } as const
  const world = worldOf({ rules, party: [{ name: 'Ada', wisdom: 10, level: 2 }] }, (who) => [
    { type: 'check', who, loss: '6', creature: 'Ghoul' },
  ])
  const meanLoss = (creature?: string) =>
    oddsIn(world, [[{ type: 'check', loss: '1d6', creature }]]).characters[0].meanLoss
  expect(meanLoss()).toBeCloseTo(21 / 6, 12)
  expect(meanLoss('Wraith')).toBeCloseTo((1 + 2 + 3 + 4) / 6, 12)
  expect(meanLoss('ghoul')).toBeCloseTo((1 + 2 + 2 + 2) / 6, 12)
})

test('those who have already broken are named so, and the away are left out', () => {
  const party = ['Sound', 'Mad', 'Fallen', 'Lost', 'Away'].map((name) => ({ name, wisdom: 10 }))
  const world = worldOf({ party }, (who) => [
    { type: 'impose', who: who[1], kind: 'indefinite' },
    { type: 'correct', who: who[2], sanity: 0 },
    { type: 'impose', who: who[3], kind: 'permanent' },
    { type: 'presence', who: [who[4]], presence: 'away' },
  ])
  const { characters, anyBreaks } = oddsIn(world, checks(['1d10']))
  expect(characters.map(({ already, meanLoss }) => [already, meanLoss])).toEqual([
    [null, expect.closeTo(5.5)],
    ['indefinite', expect.closeTo(5.5)],
    ['zero', 0],
    ['permanent', 0],
  ])
  expect(anyBreaks).toBeCloseTo(0.1, 12)
})

test('mind blank is left out, and the forecast says so', () => {
  const world = worldOf({ party: [{ name: 'Ada', wisdom: 10 }] }, (who) => [
    { type: 'cast', spell: 'mind-blank', who },
  ])
  expect(oddsIn(world, checks(['4'])).characters[0]).toMatchObject({ blanked: true, meanLoss: 4 })
})

test('each character can meet scenes of their own', async () => {
  const world = worldOf({ party: ['Reader', 'Bystander'].map((name) => ({ name, wisdom: 10 })) })
  const [[ghoul], [tome]] = checks(['1/1d6'], ['2d6'])
  const plans = [
    [[ghoul], [tome]],
    [[ghoul], []],
  ]
  const party = world.party.map((character, place) => ({ character, scenes: plans[place] }))
  const { characters } = await inSlices(forecastSanity(party, world))
  expect(characters).toEqual(plans.map((scenes, place) => oddsIn(world, scenes).characters[place]))
  expect(characters[0].meanLoss - characters[1].meanLoss).toBeCloseTo(7, 9)
})

test.each([
  // A fair walk from 30 reaches 50 before 0 three times in five, after (50² − 30²) / 3 steps, ten days each.
  [30, 0, { outlook: 'unlikely', slide: expect.closeTo(0.4, 9), days: expect.closeTo(16_000 / 3, 6) }],
  [40, 9, { outlook: 'expected', days: expect.closeTo(10 / 0.45, 9) }],
  [40, 30, { outlook: 'expected', days: expect.closeTo(10 / 0.9, 9) }],
  [40, -1, { outlook: 'hopeless' }],
  [50, -1, { outlook: 'restored' }],
])('therapy from %i with a bonus of %i', (sanity, healBonus, expected) => {
  const world = worldOf({ party: [{ name: 'Ada', wisdom: 10, sanity }] })
  const group = { healer: { name: 'Doctor', healRanks: 5, healBonus }, patients: [world.party[0].id] }
  expect(therapyOdds(world, group)).toMatchObject([{ cap: 50, ...expected }])
})

test('someone already indefinitely insane can still break, by falling to 0', () => {
  const world = worldOf({ party: [{ name: 'Ada', wisdom: 10, sanity: 5 }] }, ([who]) => [
    { type: 'impose', who, kind: 'indefinite' },
  ])
  expect(oddsIn(world, checks(['1d10'])).anyBreaks).toBeCloseTo(0.6, 12)
})
