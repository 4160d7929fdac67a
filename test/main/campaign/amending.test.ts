import { expect, test } from 'vitest'
import { seat } from '../../support/table'

const BAD = { check: 77, loss: 10, shock: 99, kind: 1, duration: 5, shortEffect: 35, months: 2, disorder: 1 }

async function afterABadCheck() {
  const app = await seat({ party: [{ name: 'Tobren', wisdom: 10, sanity: 41 }] })
  const [who] = app.ids
  await app.play({ type: 'start-session' })
  const told = await app.play({ type: 'check', who: [who], loss: '1/1d10' }, BAD)
  return { app, who, told }
}

test('a result reads as a sentence', async () => {
  expect((await afterABadCheck()).told).toEqual([
    'Tobren fails (77 against 41), loses 10, flees in panic for 9 rounds, reaches breaking point and develops an anxiety disorder for 60 days.',
  ])
})

test('halving a loss keeps the rolls that still apply, and puts the tally right', async () => {
  const { app, who } = await afterABadCheck()
  await app.amend({ change: 'loss', who, loss: 'half' })
  expect(app.mind()).toMatchObject({
    sanity: 36,
    tally: { points: 5, limit: 9 },
    insanities: [{ effect: 'flight', endsAt: 54 }],
  })
  await app.amend({ change: 'loss', who, loss: 0 })
  expect(app.mind()).toMatchObject({ sanity: 41, insanities: [] })
  expect(app.table.amendable!.characters[0]).toMatchObject({ loss: 0, ruling: { loss: 0 } })
})

test('a changed roll runs the action again', async () => {
  const { app } = await afterABadCheck()
  expect(await app.amend({ change: 'roll', index: 0, value: 41 })).toEqual([
    'Tobren passes (41 against 41) and loses 1.',
  ])
  await app.amend({ change: 'roll', index: 0, value: 'failed' }, { loss: 2 })
  expect(app.mind().sanity).toBe(39)
})

test('an amendment is one entry in the log, and one undo', async () => {
  const { app, who } = await afterABadCheck()
  const [original] = await app.ask('play.log', {})
  await app.ask('play.annotate', { about: 'entry', id: original.id, notes: 'The well' })
  await app.amend({ change: 'loss', who, loss: 1 })
  expect(await app.ask('play.log', {})).toMatchObject([
    { id: original.id, amended: true, notes: 'The well' },
    {},
    {},
  ])
  expect(await app.ask('play.undo', {})).toBe('Change to Sanity check 1/1d10')
  expect(app.mind().sanity).toBe(31)
  await app.ask('play.undo', {})
  expect(app.mind().sanity).toBe(41)
  await app.ask('play.redo', {})
  await app.ask('play.redo', {})
  expect(app.mind().sanity).toBe(40)
})

test('a vetoed indefinite insanity still empties the tally, and leaves no scar', async () => {
  const { app, who } = await afterABadCheck()
  await app.amend({ change: 'veto', who, insanity: 'indefinite', vetoed: true })
  expect(app.mind()).toMatchObject({ sanity: 31, tally: { points: 0 }, insanities: [{ kind: 'short' }] })
  await app.amend({ change: 'veto', who, insanity: 'temporary', vetoed: true })
  expect(app.mind().insanities).toEqual([])
  expect(await app.ask('play.scars', { who })).toEqual([])
})

test('a vetoed permanent insanity leaves the character sliding, one point short of it', async () => {
  const app = await seat({ party: [{ name: 'Ada', wisdom: 10 }], rules: { indefiniteWindow: 'off' } })
  await app.play({ type: 'check', who: app.ids, loss: '90' })
  await app.amend(
    { change: 'veto', who: app.ids[0], insanity: 'permanent', vetoed: true },
    { shock: 50, kind: 1, duration: 1, shortEffect: 1 },
  )
  expect(app.mind()).toMatchObject({ sanity: -9, state: 'sliding', slide: { roundsLeft: 1 } })
})

test('an effect can be chosen or rolled again, but only from its own table', async () => {
  const { app, who } = await afterABadCheck()
  await app.amend({ change: 'effect', who, table: 'disorder', effect: 'sleep' })
  await app.amend({ change: 'effect', who, table: 'shortEffect', effect: null }, { shortEffect: 25 })
  expect(app.table.cards[0].conditions).toMatchObject([
    { effect: 'screaming', endsAt: 54 },
    { effect: 'sleep', left: '60 days' },
  ])
  await expect(app.amend({ change: 'effect', who, table: 'disorder', effect: 'faint' })).rejects.toThrow(
    'not a result on that table',
  )
})

test('“that was over an hour ago” takes the earlier losses off everyone’s tally', async () => {
  const app = await seat({
    party: [
      { name: 'Ada', wisdom: 10 },
      { name: 'Bo', wisdom: 20 },
    ],
  })
  await app.play({ type: 'check', who: app.ids, loss: '4' })
  await app.play({ type: 'check', who: app.ids, loss: '4' })
  await app.play({ type: 'check', who: [app.ids[0]], loss: '1d4' }, { loss: 3, months: 1, disorder: 1 })
  const amendment = { change: 'time', seconds: 3600 } as const
  expect(app.table.amendable!.characters[0].offers).toMatchObject([{ pressing: true, amendment }])
  await app.amend(amendment)
  expect(app.table.clock).toBe(3600)
  expect([app.mind(0), app.mind(1)]).toMatchObject([
    { sanity: 39, insanities: [], tally: { points: 3 } },
    { tally: { points: 0 } },
  ])
})

test('it is not offered where one loss was enough', async () => {
  expect((await afterABadCheck()).app.table.amendable!.characters[0].offers).toEqual([])
})

test('once other play has followed, a result cannot be amended', async () => {
  const { app, who } = await afterABadCheck()
  const { entry } = app.table.amendable!
  await app.play({ type: 'advance', seconds: 6 })
  expect(app.table.amendable).toBeNull()
  expect(await app.call('play.amend', { entry, amendment: { change: 'loss', who, loss: 1 } })).toMatchObject({
    refusal: { code: 'not-latest' },
  })
})

test('a secret revealed before an undo does not reveal what is played in its place', async () => {
  const { app, who } = await afterABadCheck()
  await app.ask('play.annotate', { about: 'insanity', id: app.mind().insanities[1].id, revealed: true })
  expect(app.table.cards[0].conditions[1].revealed).toBe(true)
  await app.ask('play.undo', {})
  await app.play({ type: 'check', who: [who], loss: '1/1d10' }, BAD)
  expect(app.table.cards[0].conditions[1].revealed).toBe(false)
})
