import { expect, test } from 'vitest'
import { gaugeOddsIn, worldOf } from '../../support/forecast'
import { seat } from '../../support/table'

const founding = { rulesets: ['gauges' as const], party: [{ name: 'Ada' }, { name: 'Bram' }] }
const EVEN = { opponent: [0, 0], resist: [0, 0] }

test('a victim’s own defence adds to everyone’s, for that gauge alone, and outlasts a resizing', async () => {
  const app = await seat(founding)
  const who = app.ids
  for (const kind of ['soul', 'sanity']) await app.play({ type: 'gauge', who, kind, fixed: 4 })
  await app.play({ type: 'gauge-defence', who: [who[0]], kind: 'soul', defence: 2 })
  await app.play({ type: 'gauge', who, kind: 'soul', fixed: 5 })
  for (const kind of ['soul', 'sanity'])
    await app.play({ type: 'oppose', who, kind, opponent: 4, defence: 1 }, EVEN)
  expect(app.table.cards.map(({ gauges }) => gauges.map(({ marks }) => marks))).toEqual([
    [1, 3],
    [3, 3],
  ])
})

test.each([
  [true, true, 11],
  [false, true, 9],
  [true, false, 9],
])(
  'with the switch %s and the house rule %s, a tie leaves %i marks',
  async (penalised, gaugePenalties, marks) => {
    const app = await seat({ ...founding, rules: { gaugePenalties } })
    const who = [app.ids[0]]
    await app.play({ type: 'gauge', who, kind: 'soul', fixed: 4 })
    await app.play({ type: 'mark', who, kind: 'soul', boxes: 9 })
    await app.play({ type: 'oppose', who, kind: 'soul', opponent: 0, penalised }, EVEN)
    expect(app.table.cards[0].gauges[0].marks).toBe(marks)
  },
)

test('the odds heed a victim’s defence and penalty', () => {
  const odds = (own: number, opponent: number, defence: number, penalised: boolean) => {
    const world = worldOf(founding, (who) => [
      { type: 'gauge', who, kind: 'soul', fixed: 4 },
      { type: 'mark', who, kind: 'soul', boxes: 9 },
      { type: 'gauge-defence', who, kind: 'soul', defence: own },
    ])
    return gaugeOddsIn(world, [[{ type: 'oppose', kind: 'soul', opponent, offence: 0, defence, penalised }]])
  }
  expect(odds(1, 0, 0, true)).toEqual(odds(0, 2, 1, false))
  expect(odds(1, 0, 0, true)).not.toEqual(odds(0, 0, 0, false))
})
