import { describe, expect, test } from 'vitest'
import { gaugeOddsIn, worldOf } from '../../support/forecast'

describe('a gauge', () => {
  const world = worldOf({ rulesets: ['gauges'], party: [{ name: 'Ada' }] }, (who) => [
    { type: 'gauge', who, kind: 'soul', fixed: 4 },
  ])
  const attack = { type: 'oppose', kind: 'soul', opponent: 0, offence: 0, defence: 0 } as const

  test('ends at each level as the 6,561 rolls of eight Fudge dice fall', () => {
    const { levels } = gaugeOddsIn(world, [[attack]]).characters[0].gauges[0]
    expect(levels.map(({ name, chance }) => [name, chance * 6561])).toEqual([
      ['Untainted', expect.closeTo(3834, 9)],
      ['Chilled', expect.closeTo(2570, 9)],
      ['Drained', expect.closeTo(157, 9)],
    ])
  })

  test('has no odds where its bearer lacks the resisting trait', () => {
    expect(gaugeOddsIn(world, [[{ ...attack, resist: 'Faith' }]]).characters[0].gauges).toMatchObject([
      { levels: [], problem: 'Ada has no trait called Faith.' },
    ])
  })
})
