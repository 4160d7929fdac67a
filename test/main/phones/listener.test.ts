import { once } from 'node:events'
import { mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { request, type IncomingMessage, type RequestOptions } from 'node:http'
import { createServer } from 'node:net'
import { join } from 'node:path'
import { afterAll, expect, onTestFinished, test } from 'vitest'
import { adaptersIn, type Interfaces } from '../../../src/main/phones/adapters'
import { PHONE_LIMITS } from '../../../src/main/phones/limits'
import { BarePhone, turnOnPhones } from '../../support/phones'
import { startApp, tempFolder } from '../../support/service'
import { host, phoneTable } from './table'

const pages = tempFolder()
const manifest = {
  'phone.html': { file: 'assets/phone.js', imports: ['_shared'] },
  _shared: { file: 'assets/shared.js' },
  'index.html': { file: 'assets/gm.js', imports: ['_shared'] },
}
mkdirSync(join(pages, 'assets'))
writeFileSync(join(pages, 'manifest.json'), JSON.stringify(manifest))
for (const file of ['phone.html', 'index.html', ...Object.values(manifest).map(({ file }) => file)])
  writeFileSync(join(pages, file), file)
afterAll(() => rmSync(pages, { recursive: true }))

async function statusOf(url: string, options: RequestOptions = {}) {
  const [response] = (await once(
    request(url, { agent: false, ...options }).end(),
    'response',
  )) as IncomingMessage[]
  return response.resume().statusCode
}

const interfaces = (addresses: Record<string, string>) =>
  Object.fromEntries(
    Object.entries(addresses).map(([name, address]) => [
      name,
      [{ address, family: 'IPv4', internal: name === 'lo' }],
    ]),
  ) as Interfaces

test('the likeliest adapter comes first', () => {
  const all = {
    lo: '127.0.0.1',
    docker0: '172.17.0.1',
    'vEthernet (Virtual Switch)': '192.168.56.1',
    eth1: '169.254.3.3',
    eth0: '192.168.1.4',
    'Wi-Fi': '10.0.0.7',
  }
  expect(adaptersIn(interfaces(all)).map(({ name }) => name)).toEqual([
    'Wi-Fi',
    'eth0',
    'eth1',
    'vEthernet (Virtual Switch)',
    'docker0',
  ])
})

test('it listens only while it is on, on one address, and says why it cannot', async () => {
  let own = {}
  const app = await startApp({ host, pages, interfaces: () => interfaces(own) })
  onTestFinished(() => app.close())
  await expect(app.ask('phones.on', {})).rejects.toThrow(/not on a network/)
  own = { wlan0: '127.0.0.1' }
  await expect(turnOnPhones(app.ask, 'laptop')).rejects.toThrow(
    /not an address of this computer. It has 127.0.0.1/,
  )

  const [url, again] = await Promise.all([app.ask('phones.on', {}), app.ask('phones.on', {})])
  expect([again, await statusOf(url)]).toEqual([url, 200])
  const phone = await BarePhone.connect(url)
  await app.ask('phones.off', {})
  await phone.closed
  await expect(statusOf(url)).rejects.toThrow(/ECONNREFUSED/)
})

test('it moves from a port that is taken, and stays there', async () => {
  const { app, url } = await phoneTable()
  await app.ask('phones.off', {})
  const squatter = createServer().listen(Number(new URL(url).port), '127.0.0.1')
  await once(squatter, 'listening')
  const moved = await turnOnPhones(app.ask)
  squatter.close()
  await app.ask('phones.off', {})
  expect([moved === url, await turnOnPhones(app.ask)]).toEqual([false, moved])
})

test.each<[RequestOptions, number]>([
  [{ path: '/' }, 200],
  [{ path: '/assets/shared.js' }, 200],
  [{ path: '/index.html' }, 404],
  [{ path: '/assets/gm.js' }, 404],
  [{ path: '/manifest.json' }, 404],
  [{ path: '/assets/../index.html' }, 404],
  [{ method: 'POST' }, 405],
  [{ headers: { host: 'elsewhere.example' } }, 403],
  [{ headers: { origin: 'http://elsewhere.example' } }, 403],
])('%j is answered with %i', async (options, status) => {
  expect(await statusOf((await phoneTable({ pages })).url, options)).toBe(status)
})

test('another site’s page cannot open a socket', async () => {
  const { url } = await phoneTable()
  await expect(BarePhone.connect(url, null, { origin: 'http://elsewhere.example' })).rejects.toThrow(/403/)
})

test.each([
  ['a request of the GM’s', JSON.stringify({ id: 1, name: 'play.undo', input: {} })],
  ['no JSON', '{'],
  ['an extra field', JSON.stringify({ type: 'join', name: null, role: 'gm' })],
  ['a verdict for a roll', JSON.stringify({ type: 'answer', ask: '', value: 'passed' })],
  ['a second hello', JSON.stringify({ type: 'hello', token: null })],
  ['too much', JSON.stringify({ type: 'read', whisper: 'x'.repeat(PHONE_LIMITS.messageBytes) })],
])('a seat that sends %s is cut off, and changes nothing', async (_, text) => {
  const { app, seat } = await phoneTable()
  const phone = await seat(app.ids[0])
  const [{ revision }, sent] = [app.table, phone.bytes.length]
  phone.socket.send(text)
  await phone.closed
  expect([app.table.revision, phone.bytes.length]).toEqual([revision, sent])
})

test('a phone that talks too fast is cut off, and the others play on', async () => {
  const { app, seat, url } = await phoneTable()
  const [seated, noisy] = [await seat(app.ids[0]), await BarePhone.connect(url)]
  for (let n = 0; n < 1000; n++) noisy.send({ type: 'answer', ask: '', value: 1 })
  await noisy.closed
  expect(noisy.bytes.length).toBeLessThanOrEqual(2 * PHONE_LIMITS.messages)
  expect((await seated.settled()).view.seated).toBe(true)
})

test('one address cannot take every place, fill the GM’s screen or ask without end', async () => {
  const { url, status } = await phoneTable({ pages })
  const crowd = await Promise.all(
    Array.from({ length: PHONE_LIMITS.sockets / 4 }, () => BarePhone.connect(url)),
  )
  await expect(BarePhone.connect(url)).rejects.toThrow(/429/)
  await Promise.all(crowd.map((phone) => phone.close()))

  for (let n = 0; n <= PHONE_LIMITS.asking; n++) {
    const phone = await BarePhone.connect(url)
    phone.send({ type: 'join', name: null })
    await (await phone.settled()).close()
  }
  expect(status().phones).toHaveLength(PHONE_LIMITS.asking)

  let answer
  for (let n = 0; n <= 2 * PHONE_LIMITS.requests && answer !== 429; n++) answer = await statusOf(url)
  expect(answer).toBe(429)
})
