import { afterEach, beforeEach, expect, test } from 'vitest'
import { connect } from '../../src/main/service/connection'
import { needsItsCampaign, requests, type RequestName } from '../../src/shared/api'
import { LATE_MS } from '../../src/shared/wire'
import { startApp, type TestApp } from '../support/service'

const party = [{ name: 'Tobren', wisdom: 14 }]
let app: TestApp
let first: string
beforeEach(async () => {
  app = await startApp({ campaign: { party } })
  first = app.table.id
})
afterEach(() => app.close())

/** Sends one message as a window would, and gives the code of its refusal, if any. */
async function send(message: object) {
  let answer = ''
  const connection = connect(app.service, 'gm', (text) => (answer = text))
  await connection.receive(JSON.stringify({ id: 1, ...message }))
  connection.close()
  return JSON.parse(answer).result.refusal?.code
}

const check = { name: 'play.act', input: { command: { type: 'check', who: ['0c0'], loss: '2' } } }
const write = (notes: string, ...over: string[]) =>
  send({
    name: 'notes.write',
    input: { campaign: first, annotation: { about: 'character', id: '0c0', notes }, over },
  })

test('no request made in one campaign reaches another', async () => {
  const campaign = app.table.id
  await app.ask('campaigns.create', { name: 'Other', party })
  const before = app.table
  const bound = (Object.keys(requests) as RequestName[]).filter(needsItsCampaign)
  expect(bound).toEqual(expect.arrayContaining(['play.annotate', 'play.undo', 'display.setPortrait']))
  for (const name of bound) expect(await send({ name, campaign }), name).toBe('other-campaign')
  expect(await send({ ...check, campaign })).toBe('other-campaign')
  expect(await send({ ...check, campaign: null })).toBe('other-campaign')
  expect(app.table).toBe(before)

  expect(await send({ name: 'display.curtain', input: { down: true }, campaign })).toBeUndefined()
  expect(await send({ name: 'campaigns.list', campaign })).toBeUndefined()
  expect(await send({ ...check, campaign: before.id })).toBeUndefined()
})

test('a check that was held up on the way is not played', async () => {
  expect(await send({ ...check, sent: performance.now() - LATE_MS - 1 })).toBe('late')
  expect(app.table.cards[0].mind?.sanity).toBe(70)
  expect(await send({ ...check, sent: performance.now() })).toBeUndefined()
  expect(app.table.cards[0].mind?.sanity).toBe(68)
})

test('a text replaces only what its writer has seen', async () => {
  expect(await write('Owes the mayor ', '')).toBeUndefined()
  expect(await write('From a stale dialog', '')).toBe('changed-elsewhere')
  expect(app.table.cards[0].notes).toBe('Owes the mayor')
  expect(await write('Owes the mayor a goat', '', 'Owes the mayor ')).toBeUndefined()
  expect(app.table.cards[0].notes).toBe('Owes the mayor a goat')
})

test('a text goes to the campaign that it was typed in, though another has opened', async () => {
  await app.ask('campaigns.create', { name: 'Other', party })
  expect(await write('Fears wells', '')).toBeUndefined()
  expect(app.table).toMatchObject({ name: 'Other', cards: [{ notes: '' }] })
  await app.ask('campaigns.open', { id: first })
  expect(app.table.cards[0].notes).toBe('Fears wells')
})

test('a text that is sent again is taken, and written once', async () => {
  await write('Fears wells', '')
  const { revision } = app.table
  expect(await write('Fears wells', '')).toBeUndefined()
  expect(app.table.revision).toBe(revision)
})
