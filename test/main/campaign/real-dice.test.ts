import { expect, onTestFinished, test } from 'vitest'
import type { CommandInput } from '../../../src/shared/commands'
import { parseRoll } from '../../../src/shared/parse-roll'
import type { KnownRoll, RollValue } from '../../../src/shared/rolls'
import { startApp } from '../../support/service'

async function atTheTable() {
  const party = [
    { name: 'Ada', wisdom: 10, sanity: 45 },
    { name: 'Bo', wisdom: 18, healRanks: 5, healBonus: 7 },
  ]
  const app = await startApp({ campaign: { rulesets: ['d20', 'gauges'], party } })
  onTestFinished(() => app.close())
  await app.ask('play.annotate', { about: 'campaign', dice: 'table' })

  /** Answers each round of questions in turn, and gives what was asked and the last result. */
  async function roll(command: CommandInput, ...rounds: (RollValue | null)[][]) {
    const asked: string[][] = []
    let result = await app.call('play.act', { command })
    for (const values of rounds) {
      if (!result.ok || result.value.status !== 'asks') throw new Error('Nothing more was asked.')
      const { asks, rolls } = result.value
      asked.push(asks.map(({ character, name }) => `${character} ${name}`))
      const answers = asks.map(({ who, name, dice }, n): KnownRoll => ({
        who,
        name,
        dice,
        value: values[n],
        by: 'table',
      }))
      result = await app.call('play.act', { command, rolls: [...rolls, ...answers] })
    }
    return { asked, result }
  }
  return { app, roll }
}

test('the table is asked for each roll as the rules reach it, the whole group at once', async () => {
  const { app, roll } = await atTheTable()
  const { asked, result } = await roll(
    { type: 'check', who: app.ids, loss: '1/1d6' },
    [100, 'failed'],
    [5, 2],
    ['failed'],
    [1],
    [6, 35],
  )
  expect(asked).toEqual([
    ['Ada check', 'Bo check'],
    ['Ada loss', 'Bo loss'],
    ['Ada shock'],
    ['Ada kind'],
    ['Ada duration', 'Ada shortEffect'],
  ])
  expect(result).toMatchObject({ value: { status: 'done' } })
  expect(app.table.cards.map(({ mind }) => mind)).toMatchObject([
    { sanity: 40, insanities: [{ effect: 'flight', endsAt: 60 }] },
    { sanity: 88 },
  ])
})

test('a roll left empty is the app’s, and stays as it fell', async () => {
  const { app, roll } = await atTheTable()
  const { result } = await roll({ type: 'check', who: [app.ids[1]], loss: '1d2/1d2' }, [null], [2])
  expect(result).toMatchObject({
    value: {
      entry: {
        lines: [
          {},
          {
            rolls: [
              { name: 'check', by: 'app' },
              { value: 2, by: 'table' },
            ],
          },
        ],
      },
    },
  })
})

test('a veiled result is asked for again, with the reason', async () => {
  const { app, roll } = await atTheTable()
  await app.act({ type: 'house-rules', rules: { veiled: ['homicidal'] } })
  const { result } = await roll({ type: 'impose', who: app.ids[0], kind: 'short' }, [1, 63])
  expect(result).toMatchObject({ value: { asks: [{ name: 'shortEffect', hint: 'again: 63 is veiled' }] } })
})

test('nothing is recorded until the last roll is in', async () => {
  const { app, roll } = await atTheTable()
  const before = app.table
  expect((await roll({ type: 'check', who: app.ids, loss: '1/1d6' }, [100, 100])).result).toMatchObject({
    value: { status: 'asks' },
  })
  expect(app.table).toBe(before)
})

test('an impossible roll is refused, with its place', async () => {
  const { app, roll } = await atTheTable()
  await app.act({ type: 'impose', who: app.ids[0], kind: 'short', effect: 'faint', seconds: 60 })
  const care = { type: 'care', who: app.ids[0], healer: app.ids[1], aim: 'snap-out' } as const
  expect((await roll(care, [23])).result).toEqual({
    ok: false,
    refusal: {
      code: 'impossible-roll',
      message: 'Heal check: 1d20 rolls 1 to 20, not 23.',
      field: 'rolls.0',
    },
  })
  expect((await roll({ type: 'check', who: app.ids, loss: '1d4' }, [1, 'passed'])).result).toMatchObject({
    refusal: { field: 'rolls.1' },
  })
})

test('both sides of an opposed action are asked together', async () => {
  const { app, roll } = await atTheTable()
  await app.act({ type: 'gauge', who: app.ids, kind: 'soul', fixed: 3 })
  const { asked } = await roll({ type: 'oppose', who: [app.ids[0]], kind: 'soul', opponent: 1 }, [2, -1])
  expect(asked).toEqual([['Ada opponent', 'Ada resist']])
  expect(app.table.cards[0].gauges).toMatchObject([{ marks: 4, state: 'Drained' }])
})

test('downtime uses the app’s dice', async () => {
  const { app, roll } = await atTheTable()
  const { result } = await roll({
    type: 'downtime',
    days: 3,
    groups: [{ healer: app.ids[1], patients: [app.ids[0]] }],
  })
  expect(result).toMatchObject({ value: { status: 'done' } })
})

test.each([
  ['00', '1d100', 100],
  ['0', '1d10', 10],
  ['07', '1d100', 7],
  ['0', '4dF', 0],
  ['−2', '4dF', -2],
  ['+-0+', '4dF', 1],
  ['− − 0 −', '4dF', -3],
  ['+000', '4dF', 1],
  ['++-', '4dF', NaN],
  ['+-0+', '1d6', NaN],
  [' ', '1d6', null],
  ['1e1', '1d20', NaN],
])('“%s” on %s reads as %s', (typed, dice, value) => {
  expect(parseRoll(typed, dice)).toBe(value)
})
