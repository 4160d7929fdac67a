import { readdirSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { BarePhone } from '../../support/phones'
import { tempFolder } from '../../support/service'
import { phoneTable } from './table'

const namesOn = ({ seat }: BarePhone) => seat.characters.map(({ character }) => character?.name)

test('a phone learns the names on the display, asks for one, and is let in', async () => {
  const { app, ask, url, status } = await phoneTable()
  const [tobren, mirela] = app.ids
  await ask('play.annotate', { about: 'character', id: mirela, visibility: 'hidden' })
  const phone = await BarePhone.connect(url)
  expect(phone.view).toEqual({ seated: false, names: ['Tobren', 'Ysolde'], asked: null })

  for (const name of ['Mirela', 'Nobody']) phone.send({ type: 'join', name })
  const [, hidden, unknown] = (await phone.settled()).bytes
  expect([hidden, status().phones]).toEqual([unknown, []])

  phone.send({ type: 'join', name: 'Tobren' })
  await phone.settled()
  const [{ tag, ...asking }] = status().phones
  expect(asking).toEqual({ phone: phone.id, connected: true, seated: false, who: [tobren] })
  expect(phone.view).toMatchObject({ asked: { name: 'Tobren', tag } })

  await ask('phones.seat', { phone: phone.id, who: [tobren] })
  expect(namesOn(await phone.settled())).toEqual(['Tobren'])
  await phone.close()
  await vi.waitFor(() => expect(status().phones).toMatchObject([{ seated: true, connected: false }]))
})

test('a phone may hold two characters, and a character is on one phone', async () => {
  const { app, ask, seat } = await phoneTable()
  const [tobren, mirela, ysolde] = app.ids
  const [both, other] = [await seat(tobren, mirela), await seat(ysolde)]
  expect(namesOn(both)).toEqual(['Tobren', 'Mirela'])
  await ask('phones.seat', { phone: other.id, who: [mirela] })
  expect([namesOn(await both.settled()), namesOn(await other.settled())]).toEqual([['Tobren'], ['Mirela']])
})

test('a revoked token is worth nothing, even once its owner is let in again', async () => {
  const { app, ask, url, seat } = await phoneTable()
  const phone = await seat(app.ids[0])
  const old = phone.token
  await ask('phones.revoke', { phone: phone.id })
  expect((await phone.settled()).view.seated).toBe(false)
  phone.send({ type: 'join', name: 'Tobren' })
  await ask('phones.seat', { phone: (await phone.settled()).id, who: [app.ids[0]] })
  for (const token of [old, phone.id]) expect((await BarePhone.connect(url, token)).view.seated).toBe(false)
})

test('a seat outlasts a restart, in its own campaign only, and its token is stored nowhere', async () => {
  const dataDir = tempFolder()
  onTestFinished(() => rmSync(dataDir, { recursive: true }))
  const first = await phoneTable({ dataDir })
  const { token, id } = await first.seat(first.app.ids[0])
  await first.close()

  const holding = (text: string) =>
    readdirSync(dataDir, { recursive: true, withFileTypes: true })
      .filter((file) => file.isFile() && readFileSync(join(file.parentPath, file.name)).includes(text))
      .map(({ name }) => name)
  expect([holding(token!), holding(id)]).toEqual([[], ['settings.json']])

  const { app, ask, url } = await phoneTable({ dataDir, campaign: undefined })
  expect(url).toBe(first.url)
  const phone = await BarePhone.connect(url, token)
  expect(namesOn(phone)).toEqual(['Tobren'])
  const home = app.table.id
  await ask('campaigns.create', { name: 'Other', rulesets: ['d20'], party: [{ name: 'Oda', wisdom: 9 }] })
  expect((await phone.settled()).view).toEqual({ seated: false, names: ['Oda'], asked: null })
  await ask('campaigns.open', { id: home })
  expect(namesOn(await phone.settled())).toEqual(['Tobren'])
})

test('a whisper reaches one phone, is seen to be read, and can be taken back', async () => {
  const { app, ask, seat } = await phoneTable()
  const [tobren, mirela] = app.ids
  const [own, other] = [await seat(tobren), await seat(mirela)]
  const sent = (await other.settled()).bytes.length
  const picture =
    'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg=='
  const id = await ask('players.whisper', { who: [tobren], text: 'The portrait blinks', picture })
  expect((await own.settled()).seat.characters[0].whispers).toMatchObject([{ text: 'The portrait blinks' }])
  expect(own.messages.at(-1)).toMatchObject({ url: `data:image/png;base64,${picture}` })

  const readAfter = async (phone: BarePhone) => {
    phone.send({ type: 'read', whisper: id })
    await phone.settled()
    return (await ask('players.whispers', {}))[0].to[0].read
  }
  expect([await readAfter(other), await readAfter(own)]).toEqual([false, true])
  await ask('play.annotate', { about: 'whisper', id, takenBack: true })
  expect((await own.settled()).seat.characters[0].whispers).toEqual([])
  expect((await other.settled()).bytes).toHaveLength(sent)
})

test('behind the curtain a phone is told nothing of play', async () => {
  const { app, ask, url, seat } = await phoneTable()
  await ask('play.annotate', { about: 'campaign', visibility: 'numbers' })
  const phones = [await seat(app.ids[0]), await BarePhone.connect(url)]
  await ask('display.curtain', { down: true })
  const sent = () => Promise.all(phones.map(async (phone) => (await phone.settled()).bytes.length))
  const before = await sent()
  await app.act({ type: 'check', who: app.ids, loss: '3' })
  expect(await sent()).toEqual(before)
  expect(phones[1].view).toMatchObject({ names: [] })
})

test('after a restore, a character who is given a lost one’s id does not inherit the seat', async () => {
  const { app, ask, seat } = await phoneTable()
  const { id } = app.table
  await ask('campaigns.create', { name: 'Another' })
  await ask('campaigns.open', { id })
  const [{ name: backup }] = (await ask('campaigns.recoveryOptions', { id })).backups
  async function join(name: string) {
    await app.act({ type: 'join', party: [{ name, wisdom: 10 }] })
    return app.ids.at(-1)!
  }
  const oda = await join('Oda')
  const phone = await seat(app.ids[0], oda)

  await ask('campaigns.restore', { id, backup })
  expect(await join('Brannoch')).toBe(oda)
  expect(namesOn(await phone.settled())).toEqual(['Tobren'])
})
