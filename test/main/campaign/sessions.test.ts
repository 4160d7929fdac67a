import { expect, test } from 'vitest'
import { seat } from '../../support/table'

const HOURS = 3_600_000

test('a session begins with the first check, and another after six idle hours', async () => {
  const app = await seat({ party: [{ name: 'Ada', wisdom: 18 }] })
  const check = { type: 'check', who: app.ids, loss: '1' } as const
  expect(await app.play(check)).toEqual(['Session 1 begins.', 'Ada loses 1.'])
  app.real.now += 6 * HOURS - 1
  expect(await app.play(check)).toEqual(['Ada loses 1.'])
  app.real.now += 6 * HOURS
  expect(await app.play(check)).toEqual(['Session 2 begins.', 'Ada loses 1.'])
  expect(app.table.amendable!.asksTime).toBe(true)

  app.real.now += 9 * HOURS
  await app.amend({ change: 'time', seconds: 86_400 })
  expect(app.table).toMatchObject({ clock: 86_400, session: { number: 2 }, amendable: { asksTime: false } })
  expect(app.mind().tally!.points).toBe(1)
})

test('what is done between sessions belongs to the next', async () => {
  const app = await seat({ party: [{ name: 'Ada', wisdom: 18 }] })
  await app.play({ type: 'start-session' })
  app.real.now += 72 * HOURS
  await app.play({ type: 'level', who: app.ids })
  expect(app.table.session).toMatchObject({ number: 1, runsUntil: null })
  await app.play({ type: 'start-session', after: 600 })
  await app.play({ type: 'end-session' })
  const log = await app.ask('play.log', {})
  expect(log.map(({ session, title }) => `${session} ${title}`).reverse()).toEqual([
    '1 The campaign begins',
    '1 New session',
    '2 New level',
    '2 New session, 10 minutes later',
    '2 End of session 2',
  ])
})

test('notes and titles are outside the undo stack', async () => {
  const app = await seat({ party: [{ name: 'Ada', wisdom: 18, notes: 'First' }] })
  await app.play({ type: 'check', who: app.ids, loss: '1' })
  await app.play({ type: 'check', who: app.ids, loss: '1' })
  await app.ask('play.annotate', { about: 'session', id: 1, title: 'Low tide' })
  await app.ask('play.annotate', { about: 'character', id: app.ids[0], notes: 'Second' })
  await app.ask('play.undo', {})
  await app.ask('play.annotate', { about: 'session', id: 1, notes: 'The bell' })
  expect(app.table).toMatchObject({
    session: { title: 'Low tide', notes: 'The bell' },
    cards: [{ notes: 'Second', mind: { sanity: 89 } }],
    redo: 'Loss of 1, no check',
  })
})

test('the GM is told whom time would cost, before it does', async () => {
  const app = await seat({
    party: [{ name: 'Ada', wisdom: 10, sanity: 1 }],
    rules: { indefiniteWindow: 'off' },
  })
  await app.play({ type: 'check', who: app.ids, loss: '1' })
  const advance = (seconds: number) => app.ask('play.act', { command: { type: 'advance', seconds } })
  expect(await advance(3600)).toEqual({ status: 'warning', text: 'Ada would be lost to permanent insanity.' })
  expect(await advance(18)).toEqual({ status: 'warning', text: 'Ada would slide to −3.' })
  expect(app.table.clock).toBe(0)
  expect(await advance(6)).toMatchObject({
    status: 'done',
    entry: { lines: [{ text: 'Ada slides to −1.' }] },
  })
})
