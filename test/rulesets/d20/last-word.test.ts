import { expect, test } from 'vitest'
import { seat } from '../../support/table'

test('a mistyped Wisdom is corrected without any rule being set off', async () => {
  const app = await seat({
    party: [
      { name: 'Ada', wisdom: 41 },
      { name: 'Bo', wisdom: 41, sanity: 30 },
    ],
  })
  await app.play({ type: 'check', who: app.ids, loss: '3' })
  for (const who of app.ids) await app.play({ type: 'correct', who, wisdom: 14 })
  expect([app.mind(0), app.mind(1)]).toMatchObject([
    { sanity: 67, starting: 70, maximum: 70, tally: { points: 3 }, state: 'sound' },
    { sanity: 27, starting: 70 },
  ])
})

test('a corrected score starts no slide, and one above 0 stops it', async () => {
  const app = await seat({ party: [{ name: 'Ada', wisdom: 10 }], rules: { indefiniteWindow: 'off' } })
  const [who] = app.ids
  await app.play({ type: 'correct', who, sanity: 0 })
  expect(app.mind().slide).toBeNull()
  await app.play({ type: 'check', who: [who], loss: '1' })
  await app.play({ type: 'correct', who, sanity: 9 })
  expect(app.mind()).toMatchObject({ sanity: 9, slide: null })
})

test('a corrected tally counts for an hour', async () => {
  const app = await seat({ party: [{ name: 'Ada', wisdom: 10, sanity: 39 }] })
  await app.play({ type: 'correct', who: app.ids[0], tally: 6 })
  expect(app.mind().tally).toEqual({ points: 6, limit: 9, breaksAt: 36 })
  await app.play({ type: 'advance', seconds: 3600 })
  expect(app.mind().tally).toEqual({ points: 0, limit: 8, breaksAt: 31 })
})

test('an insanity can be imposed, shortened and ended, and leaves a scar to edit or dismiss', async () => {
  const app = await seat({ party: [{ name: 'Ada', wisdom: 10 }] })
  const [who] = app.ids
  await app.play({ type: 'impose', who, kind: 'indefinite', effect: 'mood' }, { months: 3 })
  const [{ id }] = app.mind().insanities
  await app.play({ type: 'alter', who, insanity: id, seconds: 7200 })
  expect(app.table.nextEnding).toEqual({ seconds: 7200, text: 'Mood disorder (Ada) ends in 2 hours' })
  await app.play({ type: 'end-insanity', who, insanity: id })
  expect(app.table.cards[0].freshScars).toMatchObject([
    { text: 'Mood disorder (indefinite insanity, day 1)', revealed: false },
  ])

  await app.ask('play.annotate', { about: 'scar', id, text: 'Weeps at bells', status: 'kept' })
  expect(app.table.cards[0].freshScars).toEqual([])
  expect(await app.ask('play.scars', { who })).toMatchObject([{ text: 'Weeps at bells', status: 'kept' }])
  await app.ask('play.undo', {})
  expect(await app.ask('play.scars', { who })).toEqual([])
})

test('permanent insanity can be imposed, given a form and lifted', async () => {
  const app = await seat({ party: [{ name: 'Ada', wisdom: 12 }] })
  const [who] = app.ids
  await app.play({ type: 'impose', who, kind: 'permanent' })
  const [{ id }] = app.mind().insanities
  await app.play({ type: 'alter', who, insanity: id, effect: 'roll' }, { disorder: 60 })
  expect(app.mind()).toMatchObject({
    sanity: -12,
    state: 'permanent',
    insanities: [{ effect: 'psychotic' }],
  })
  expect(app.table.cards[0].conditions).toMatchObject([{ effect: 'psychotic', revealed: false }])
  await app.play({ type: 'end-insanity', who, insanity: id })
  expect(app.mind()).toMatchObject({ sanity: 0, state: 'sound' })
})

test('a stand-in steps in for a benched character, and aside when they return', async () => {
  const app = await seat({ party: [{ name: 'Ada', wisdom: 12 }] })
  const who = [app.ids[0]]
  await app.play({ type: 'presence', who, presence: 'benched', standIn: { name: 'Marl', wisdom: 9 } })
  expect(app.table.cards).toMatchObject([
    { presence: 'benched', standIn: app.ids[1] },
    { presence: 'present', mind: { sanity: 45 } },
  ])
  await app.play({ type: 'presence', who, presence: 'present' })
  expect(app.table.cards).toMatchObject([{ presence: 'present', standIn: null }, { presence: 'benched' }])
})

test('Stabilise comes with the best fit healer who is there', async () => {
  const healer = (name: string, healBonus: number) => ({ name, wisdom: 10, healRanks: 5, healBonus })
  const party = [
    { name: 'Ada', wisdom: 10, sanity: -2 },
    healer('Fair', 5),
    healer('Good', 8),
    healer('Away', 12),
    healer('Mad', 15),
  ]
  const app = await seat({ party })
  await app.play({ type: 'presence', who: [app.ids[3]], presence: 'away' })
  await app.play({ type: 'impose', who: app.ids[4], kind: 'short', effect: 'faint', seconds: 60 })
  expect(await app.play(app.mind().stabilise!.command!, { heal: 7 })).toEqual([
    'Ada responds to Good (15 against DC 15) and is brought back to 0.',
  ])
})

test.each([
  [10, true],
  [11, false],
])('from 52 with a tally of 8, a loss of %i is put down to a forgotten clock: %s', async (loss, offered) => {
  const app = await seat({ party: [{ name: 'Ada', wisdom: 30, sanity: 60 }] })
  await app.play({ type: 'check', who: app.ids, loss: '8' })
  await app.play({ type: 'check', who: app.ids, loss: `${loss}` }, { months: 1, disorder: 1 })
  expect(app.table.amendable!.characters[0].offers.length > 0).toBe(offered)
})

test('a veto of permanent insanity holds through time that is added before the check', async () => {
  const app = await seat({
    party: [{ name: 'Ada', wisdom: 10, sanity: 1 }],
    rules: { indefiniteWindow: 'off' },
  })
  const [who] = app.ids
  await app.play({ type: 'check', who: [who], loss: '4' })
  await app.play({ type: 'check', who: [who], loss: '4' })
  await app.play({ type: 'check', who: [who], loss: '4' })
  await app.amend({ change: 'veto', who, insanity: 'permanent', vetoed: true })
  const amendment = { change: 'time', seconds: 3600 } as const
  await app.ask('play.amend', { entry: app.table.amendable!.entry, amendment, confirmed: true })
  expect(app.mind()).toMatchObject({ sanity: -9, state: 'sliding' })
  expect(app.table.clock).toBe(3600)
})
