import { expect, test } from 'vitest'
import { seat } from '../../support/table'

test('a stand-in steps aside for another, and for a character who was away in between', async () => {
  const app = await seat({ party: [{ name: 'Ada' }] })
  const who = app.ids
  const presences = () => app.table.cards.map(({ presence }) => presence)
  await app.play({ type: 'presence', who, presence: 'benched', standIn: { name: 'Bo' } })
  await app.play({ type: 'presence', who, presence: 'benched', standIn: { name: 'Cy' } })
  expect(presences()).toEqual(['benched', 'benched', 'present'])
  await app.play({ type: 'presence', who, presence: 'away' })
  await app.play({ type: 'presence', who, presence: 'present' })
  expect(presences()).toEqual(['present', 'benched', 'benched'])
})

test('namesakes are told apart by their players, or else by number', async () => {
  const party = [{ player: 'Sam' }, {}, {}].map((more) => ({ name: 'Anna', wisdom: 10, ...more }))
  const app = await seat({ party })
  expect(await app.play({ type: 'check', who: app.ids, loss: '1' })).toEqual([
    'Session 1 begins.',
    'Anna (Sam) loses 1.',
    'Anna (#2) loses 1.',
    'Anna (#3) loses 1.',
  ])
  await app.play({ type: 'presence', who: app.ids.slice(1), presence: 'retired' })
  expect(await app.play({ type: 'check', who: [app.ids[0]], loss: '1' })).toEqual(['Anna loses 1.'])
})

test('a gauge follows a renamed trait, but its trait cannot be removed', async () => {
  const [will, luck] = [
    { name: 'Wilpower', level: 1 },
    { name: 'Luck', level: 0 },
  ]
  const app = await seat({ party: [{ name: 'Ada', traits: [will, luck] }] })
  const [who] = app.ids
  await app.play({ type: 'gauge', who: [who], kind: 'soul', traits: ['Wilpower'] })
  await expect(app.play({ type: 'edit', who, changes: { traits: [luck] } })).rejects.toThrow(/governs/)
  await app.play({ type: 'edit', who, changes: { traits: [{ ...will, name: 'Willpower' }, luck] } })
  expect(app.table.cards[0].gauges).toMatchObject([{ traits: ['Willpower'], boxes: 5 }])
})

test('a loss does not lift someone whom a new house rule has left past the point of no return', async () => {
  const app = await seat({ party: [{ name: 'Ada', wisdom: 10, sanity: -5 }] })
  await app.play({ type: 'house-rules', rules: { permanentAt: 'below-zero' } })
  expect(app.mind().state).toBe('sound')
  await app.play({ type: 'check', who: app.ids, loss: '1' })
  expect(app.mind()).toMatchObject({ sanity: -5, state: 'permanent' })
})

test.each(['present', 'away', 'benched', 'retired'] as const)(
  'a stand-in who was %s is so again once nobody needs them',
  async (presence) => {
    const app = await seat({ party: [{ name: 'Ada' }, { name: 'Bo' }, { name: 'Cy' }] })
    const [ada, bo, standIn] = app.ids
    if (presence !== 'present') await app.play({ type: 'presence', who: [standIn], presence })
    for (const id of [ada, bo]) await app.play({ type: 'presence', who: [id], presence: 'benched', standIn })
    await app.play({ type: 'presence', who: [bo], presence: 'away' })
    await app.play({ type: 'presence', who: [ada], presence: 'present' })
    expect(app.table.cards[2].presence).toBe('present')
    await app.play({ type: 'presence', who: [bo], presence: 'present' })
    expect(app.table.cards[2].presence).toBe(presence)
  },
)
