import { expect, test, vi } from 'vitest'
import { sampleCampaign } from '../../../src/main/campaign/script'
import { seededDice, type DiceSource } from '../../../src/main/engine/dice'
import { RULESETS } from '../../../src/main/rulesets'
import { DISORDERS } from '../../../src/shared/disorders'
import { BarePhone } from '../../support/phones'
import { phoneTable } from './table'

const dice: DiceSource = ({ name }) => ({ value: name === 'check' ? 90 : 2 })

/** Tobren and Mirela have phones, and Ysolde has none. */
async function table() {
  const game = await phoneTable({ dice })
  const { ids } = game.app
  const [tobren, mirela] = [await game.seat(ids[0]), await game.seat(ids[1])]
  const check = async (who = ids) =>
    (await game.ask('play.act', { command: { type: 'check', who, loss: '0/1d6' } })).status
  const asked = () => game.pending()?.asks.map(({ character, name }) => `${character} ${name}`)
  const rollForTheRest = () => {
    const { id, asks } = game.pending()!
    return game.ask('pending.answer', { id, answers: asks.map((ask) => ({ ask: ask.id, value: null })) })
  }
  return { ...game, ids, tobren, mirela, check, asked, rollForTheRest }
}

test('each phone makes its own rolls at its own pace, and the app makes the rest', async () => {
  const { tobren, mirela, check, asked, pending, rolls, ask } = await table()
  await ask('play.annotate', { about: 'campaign', visibility: 'numbers' })
  await check()
  expect((await tobren.settled()).asks).toEqual([
    { id: expect.any(String), label: 'Sanity check', dice: '1d100', least: 1, most: 100, options: null },
  ])
  await tobren.answer(77)
  expect(asked()).toEqual(['Tobren loss', 'Mirela check'])
  await tobren.answer(null)
  expect(tobren.messages).toContainEqual({ topic: 'rolled', label: 'Loss', value: 2 })
  expect(pending()!.arrived.map(({ value }) => value)).toEqual([77, 2])
  await mirela.answer(3)
  expect(await rolls()).toEqual([
    'Tobren check 77 table',
    'Tobren loss 2 app',
    'Mirela check 3 table',
    'Ysolde check 90 app',
    'Ysolde loss 2 app',
  ])
  expect([pending(), mirela.seat.news!.lines[0].text]).toEqual([null, expect.stringMatching(/Tobren fails/)])
})

test('an answer sent twice counts once, and one for another, or out of range, not at all', async () => {
  const { tobren, mirela, check, asked, pending, url } = await table()
  await check()
  const [{ id: ask }] = (await tobren.settled()).asks
  for (const phone of [mirela, await BarePhone.connect(url)]) {
    phone.send({ type: 'answer', ask, value: 1 })
    expect((await phone.settled()).messages.at(-1)).toMatchObject({ code: 'stale' })
  }
  tobren.send({ type: 'answer', ask, value: 101 })
  expect((await tobren.settled()).messages.at(-1)).toMatchObject({
    message: '1d100 rolls 1 to 100, not 101.',
  })
  for (const value of [77, 77, 4]) tobren.send({ type: 'answer', ask, value })
  await tobren.settled()
  await check()
  expect([asked(), pending()!.arrived.length]).toEqual([['Tobren loss', 'Mirela check'], 1])
})

test('a phone that dropped is asked when it is back, and holds the game up for one click at most', async () => {
  const { ids, tobren, check, url, status, rollForTheRest, pending, rolls } = await table()
  const drop = async (phone: BarePhone) => {
    await phone.close()
    await vi.waitFor(() => expect(status().phones[0].connected).toBe(false))
  }
  await drop(tobren)
  await check([ids[0]])
  await drop(await (await BarePhone.connect(url, tobren.token)).answer(77))
  await rollForTheRest()
  expect([pending(), await rolls()]).toEqual([null, ['Tobren check 77 table', 'Tobren loss 2 app']])
  expect(await check([ids[0]])).toBe('done')
})

test('with real dice, the GM’s rolls never reach a phone', async () => {
  const { ids, ask, tobren, check, asked } = await table()
  await ask('play.annotate', { about: 'campaign', dice: 'table' })
  await check([ids[0], ids[2]])
  for (const value of [77, 6, 99]) await tobren.answer(value)
  expect([asked(), tobren.asks]).toEqual([['Tobren kind', 'Ysolde check'], []])
})

test('the GM can cancel, and other play does so too, but a note does not', async () => {
  const { app, ids, ask, tobren, check, pending } = await table()
  for (const interrupt of [
    () => ask('pending.cancel', { id: pending()!.id }),
    () => app.act({ type: 'advance', seconds: 6 }),
    () => ask('play.undo', {}),
    () => ask('campaigns.create', { name: 'Other', rulesets: ['d20'] }),
  ]) {
    await check()
    await ask('play.annotate', { about: 'character', id: ids[0], notes: 'Pale' })
    expect((await tobren.settled()).asks).toHaveLength(1)
    await interrupt()
    expect([pending(), (await tobren.settled()).asks]).toEqual([null, []])
  }
})

test('nobody is asked once the GM says so, or turns phones off', async () => {
  const { ask, check } = await table()
  await ask('phones.change', { asksRolls: false })
  expect(await check()).toBe('done')
  await ask('phones.change', { asksRolls: true })
  await ask('phones.off', {})
  expect(await check()).toBe('done')
})

test.each(RULESETS.filter(({ sample }) => sample).map(({ id }) => id))(
  'the last horror of the %s sample is faced again from one phone',
  async (id) => {
    const { app, ask, seat, pending } = await phoneTable({
      campaign: sampleCampaign(Date.now(), id),
      dice: seededDice(1),
    })
    const phone = await seat(...app.ids)
    const { revision, repeat } = app.table
    expect((await ask('play.act', { command: repeat!, confirmed: true })).status).toBe('asks')
    while (pending()) await phone.answer(null)
    expect(app.table.revision).toBe(revision + 1)
  },
)

test('a choice is asked on the phone, with no figure that its player cannot see', async () => {
  const party = [{ name: 'Vance', bonds: { pow: 12, cha: 11, bonds: [{ name: 'Sister' }] } }]
  const { app, ask, seat, rolls } = await phoneTable({ campaign: { rulesets: ['bonds'], party }, dice })
  const phone = await seat(...app.ids)
  await ask('play.act', { command: { type: 'bonds/check', who: app.ids, loss: '0/3', source: 'unnatural' } })
  const [{ options }] = (await phone.answer(98)).asks
  expect(options).toEqual([{ value: expect.any(Number), label: 'Sister' }])
  await ask('play.annotate', { about: 'campaign', ownVisibility: 'numbers' })
  expect((await phone.settled()).asks[0].options![0].label).toBe('Sister (11)')
  await (await phone.answer(options![0].value)).answer(2)
  expect(await rolls()).toContain('Vance bonds/project 2 table')
})

test('an opposed roll asks the player for their own dice, without their level or the opponent', async () => {
  const campaign = { rulesets: ['gauges' as const], party: [{ name: 'Ada' }] }
  const { app, ask, seat, rolls } = await phoneTable({ campaign, dice })
  const phone = await seat(...app.ids)
  await app.act({ type: 'gauge', who: app.ids, kind: 'soul', fixed: 3 })
  await ask('play.act', { command: { type: 'oppose', who: app.ids, kind: 'soul', opponent: 1 } })
  expect((await phone.settled()).asks).toEqual([
    { id: expect.any(String), label: 'Resistance', dice: '4dF', least: -4, most: 4, options: null },
  ])
  await phone.answer(-3)
  expect(await rolls()).toEqual(['Ada opponent 2 app', 'Ada resist -3 table'])
})

async function investigator() {
  const party = [{ name: 'Harvey', percentile: { pow: 60, int: 70, luck: 50, connection: 'His sister' } }]
  const table = await phoneTable({ campaign: { rulesets: ['percentile'], party }, dice })
  return { ...table, who: table.app.ids, phone: await table.seat(...table.app.ids) }
}

test('Luck is offered without its figures, unless the player sees numbers', async () => {
  const { app, ask, who, phone } = await investigator()
  await app.act({ type: 'house-rules', rules: { 'percentile/luckHalves': true } })
  await ask('play.act', { command: { type: 'percentile/check', who, loss: '0/4' } })
  expect((await phone.answer(90)).asks[0].options![0].label).toBe('spend Luck, to halve the loss')
  await ask('play.annotate', { about: 'campaign', ownVisibility: 'numbers' })
  expect((await phone.settled()).asks[0].options![0].label).toBe('spend 8, to lose 2')
})

test('a phone is told how to read the bonus tens die', async () => {
  const { ask, who, phone } = await investigator()
  await ask('play.act', { command: { type: 'percentile/self-help', who, key: true } })
  expect((await phone.answer(90)).asks).toMatchObject([{ reading: expect.stringContaining('10 for 00') }])
})

test('a disorder’s meaning, which its player reads, does not address the GM', () => {
  expect(Object.values(DISORDERS).filter(({ meaning }) => /\b(GM|player)\b/.test(meaning))).toEqual([])
})
