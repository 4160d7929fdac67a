import { expect, test } from 'vitest'
import type { CommandInput } from '../../../src/shared/commands'
import { seat } from '../../support/table'

/** Tobren's Wisdom of 14 was typed as 41. */
async function mistyped() {
  const app = await seat({
    party: [
      { name: 'Tobren', wisdom: 41 },
      { name: 'Mirela', wisdom: 16, healRanks: 5, healBonus: 9 },
    ],
  })
  const [who] = app.ids
  const replay = (rolls = {}) => (app.load(rolls), app.ask('play.replay', { entry: app.table.stale!.entry }))
  const check: CommandInput = { type: 'check', who: app.ids, loss: '1/1d8', cause: 'The well' }
  const log = async () => (await app.ask('play.log', {})).reverse()
  return { app, who, replay, check, log }
}

test('the results on a wrong score are named, and are played again with the same dice as one undo', async () => {
  const { app, who, replay, check, log } = await mistyped()
  await app.play(check, { check: [77, 90], loss: 2 })
  await app.play({ type: 'advance', seconds: 60 })
  const [, { id }] = await log()
  await app.ask('play.annotate', { about: 'entry', id, notes: 'Cold water' })
  await app.play({ type: 'correct', who, wisdom: 14 })
  expect(app.table.stale).toMatchObject({
    named: [{ text: 'The well: Tobren passes (77 against 99) and loses 1.' }],
    replayable: 1,
  })
  const [corrected, told] = [app.table.cards, await log()]

  await replay({ loss: 5 })
  expect(app.table).toMatchObject({ clock: 60, stale: null, undo: 'Results played again' })
  expect([app.mind(0).sanity, app.mind(1).sanity]).toEqual([65, 78])
  const again = await log()
  expect(again[1]).toMatchObject({ id, notes: 'Cold water', amended: true })
  expect(again[1].lines[1].text).toContain('fails (77 against 70) and loses 5')
  expect(again[3].lines[0].text).toBe('Played 1 result again with the same dice.')

  await app.ask('play.undo', {})
  expect([app.table.cards, await log()]).toEqual([corrected, told])
  await app.ask('play.redo', {})
  await app.ask('campaigns.import', await app.ask('campaigns.export', { id: app.table.id }))
  expect(await log()).toEqual(again)
})

test('the table is asked only for the rolls that are newly due', async () => {
  const { app, who, check } = await mistyped()
  await app.play(check, { check: [77, 1] })
  await app.play({ type: 'correct', who, wisdom: 14 })
  await app.ask('play.annotate', { about: 'campaign', dice: 'table' })
  const { entry } = app.table.stale!
  app.load({ loss: 1 })
  expect(await app.ask('play.replay', { entry })).toMatchObject({ asks: [{ who, name: 'loss' }], rolls: [] })
  const rolls = [{ who, name: 'loss', dice: '1d8', value: 3, by: 'table' } as const]
  await app.ask('play.replay', { entry, rolls })
  expect(app.mind().sanity).toBe(67)
})

test('drain entered beside the wrong Wisdom does not bring it back', async () => {
  const { app, who, replay, check } = await mistyped()
  await app.play(check, { check: [1, 1] })
  await app.play({ type: 'scores', who, base: 41, drain: 2 })
  await app.play({ type: 'correct', who, wisdom: 14 })
  expect(app.mind().sanity).toBe(59)
  await replay()
  expect(app.mind()).toMatchObject({ sanity: 59, maximum: 60, wisdom: { base: 14 } })
})

test('care for an episode that now never began is dropped, and that is said', async () => {
  const app = await seat({ party: [{ name: 'Ada', wisdom: 4 }], rules: { indefiniteWindow: 'off' } })
  const [who] = app.ids
  await app.play(
    { type: 'check', who: [who], loss: '3' },
    { shock: 99, kind: 1, duration: 1, shortEffect: 1 },
  )
  const healer = { name: 'Nun', healRanks: 5, healBonus: 5 }
  await app.play({ type: 'care', who, healer, aim: 'snap-out' }, { heal: 20 })
  await app.play({ type: 'correct', who, wisdom: 14 })
  expect(await app.ask('play.replay', { entry: app.table.stale!.entry })).toMatchObject({
    entry: { lines: [{ text: 'Played 1 result again with the same dice. 1 action no longer applied.' }] },
  })
  expect(app.mind().sanity).toBe(67)
  expect(await app.ask('play.scars', { who })).toEqual([])
})

test('two corrections in a row are played as one, and another character’s keep', async () => {
  const { app, who, replay, check } = await mistyped()
  await app.play(check, { check: [1, 1] })
  await app.play({ type: 'correct', who, sanity: 69 })
  await app.play({ type: 'correct', who, wisdom: 14 })
  await replay()
  await app.play({ type: 'correct', who: app.ids[1], wisdom: 15 })
  await replay()
  expect([app.mind(0), app.mind(1)]).toMatchObject([
    { sanity: 69, maximum: 70 },
    { sanity: 74, maximum: 75 },
  ])
  for (let step = 0; step < 5; step++) await app.ask('play.undo', {})
  expect([app.mind(0).sanity, app.mind(1).sanity]).toEqual([98, 79])
})

test('an earlier session’s results are named, and stay', async () => {
  const { app, who, replay, check } = await mistyped()
  await app.play(check, { check: [1, 1] })
  await app.play({ type: 'end-session' })
  await app.play({ type: 'correct', who, wisdom: 14 })
  expect(app.table.stale).toMatchObject({
    replayable: 0,
    named: [{ text: expect.stringContaining('session 1') }],
  })
  await expect(replay()).rejects.toThrow('only straight after')
})

test.each([
  [[{ sanity: 70 }, { wisdom: 14 }], 70],
  [[{ wisdom: 14 }, { sanity: 70 }], 70],
  [[{ starting: 70 }, { wisdom: 14 }], 70],
  [[{ wisdom: 12 }, { wisdom: 14 }], 70],
  [[{ sanity: 55 }, { wisdom: 14 }], 55],
])('Wisdom 41 corrected by %j leaves %i of 70', async (corrections, sanity) => {
  const { app, who } = await mistyped()
  for (const correction of corrections) await app.play({ type: 'correct', who, ...correction })
  expect(app.mind()).toMatchObject({ sanity, maximum: 70, starting: 70 })
  expect(app.table.stale).toBeNull()
})

test('a typed Sanity that the right Wisdom cannot hold comes down, and keeps the losses since', async () => {
  const { app, who, check } = await mistyped()
  await app.play({ type: 'correct', who, sanity: 90 })
  await app.play(check, { check: [1, 1] })
  await app.play({ type: 'correct', who, wisdom: 14 })
  expect(app.mind().sanity).toBe(69)
})

test('players hear the result that was played again, and not the correction', async () => {
  const { app, who, replay, check } = await mistyped()
  await app.ask('play.annotate', { about: 'campaign', visibility: 'numbers' })
  await app.play(check, { check: [77, 1] })
  await app.play({ type: 'correct', who, wisdom: 14 })
  await replay({ loss: 5 })
  const handout = await app.ask('history.summary', { of: 'session', number: 1, players: true })
  expect(JSON.stringify(handout)).toContain('Tobren fails (77 against 70) and loses 5.')
})

test('a loss that the GM set goes with the verdict, or the loss die, that it was set for', async () => {
  const { app, who } = await mistyped()
  await app.play({ type: 'check', who: [who], loss: '1/1d8' }, { check: 100, loss: 2 })
  await app.amend({ change: 'loss', who, loss: 6 })
  await app.amend({ change: 'roll', index: 0, value: 'failed' })
  expect(app.mind().sanity).toBe(93)
  await app.amend({ change: 'roll', index: 1, value: 4 })
  expect(app.mind().sanity).toBe(95)
  await app.amend({ change: 'loss', who, loss: 6 })
  await app.amend({ change: 'roll', index: 0, value: null }, { check: 5 })
  expect(app.mind().sanity).toBe(98)
  expect(app.table.amendable!.characters[0].ruling).toEqual({})
})

test('drain never lifts someone whom a change of house rule left past the point of no return', async () => {
  const app = await seat({ party: [{ name: 'Ada', wisdom: 14, sanity: -8 }] })
  await app.play({ type: 'house-rules', rules: { permanentAt: 'below-zero' } })
  await app.play({ type: 'scores', who: app.ids[0], drain: 1 })
  expect(app.mind()).toMatchObject({ sanity: -8, state: 'permanent' })
})
