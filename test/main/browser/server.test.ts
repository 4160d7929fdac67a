import { on, once } from 'node:events'
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { get } from 'node:http'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import WebSocket from 'ws'
import { serve, type Server } from '../../../src/main/browser/server'
import { carrySockets } from '../../../src/main/browser/sockets'
import { startService, type Service } from '../../../src/main/service/service'
import { requests } from '../../../src/shared/api'
import { testHost } from '../../support/host'

const folder = mkdtempSync(join(tmpdir(), 'wits-end-'))
const pages = join(folder, 'pages')
let service: Service
let server: Server
let gm: URL
let players: URL

beforeAll(async () => {
  mkdirSync(join(pages, 'assets'), { recursive: true })
  writeFileSync(join(pages, 'index.html'), 'the GM’s page')
  writeFileSync(join(pages, 'players.html'), 'the players’ page')
  writeFileSync(join(pages, 'assets', 'app-1a.js'), 'a script')
  writeFileSync(join(folder, 'private.txt'), 'private')
  service = await startService({ dataDir: join(folder, 'data'), host: testHost })
  server = await serve(pages)
  server.carry(carrySockets(service))
  gm = new URL(server.address('gm'))
  players = new URL(server.address('players'))
})

afterAll(async () => {
  server.close()
  await service.close()
  rmSync(folder, { recursive: true })
})

/** Unlike `fetch`, this sends the path and the Host as given. */
async function ask(path: string, headers = {}) {
  const [response] = await once(get({ host: gm.hostname, port: gm.port, path, headers }), 'response')
  return { status: response.statusCode, headers: response.headers, body: await text(response) }
}

async function openWindow(url: URL) {
  const socket = new WebSocket(url)
  const messages = on(socket, 'message')
  await once(socket, 'open')
  /** Sends a message, and gives the answer with the topics that were pushed ahead of it. */
  return async (message: unknown) => {
    socket.send(typeof message === 'string' ? message : JSON.stringify(message))
    const topics: string[] = []
    for (;;) {
      const received = JSON.parse((await messages.next()).value[0])
      if ('beat' in received) continue
      if (!received.push) return { ...received, topics }
      topics.push(received.push.topic)
    }
  }
}

test('each secret opens its own page, under a strict policy', async () => {
  const page = await ask(gm.pathname, { Origin: gm.origin })
  expect(page).toMatchObject({ status: 200, body: 'the GM’s page' })
  expect(page.headers['content-security-policy']).toMatch(/default-src 'none'; script-src 'self';/)
  expect(page.headers['referrer-policy']).toBe('no-referrer')
  expect((await ask(players.pathname)).body).toBe('the players’ page')
  expect((await ask(`${gm.pathname}assets/app-1a.js?x`)).headers['content-type']).toBe('text/javascript')
})

test('secrets are made anew at each launch', async () => {
  const other = await serve(pages)
  expect((await ask(new URL(other.address('gm')).pathname)).status).toBe(403)
  other.close()
})

test('a window that comes before the service waits for it', async () => {
  const early = await serve(pages)
  const socket = new WebSocket(early.address('gm'))
  expect(await (await fetch(early.address('gm'))).text()).toBe('the GM’s page')
  expect(socket.readyState).toBe(WebSocket.CONNECTING)
  early.carry(carrySockets(service))
  await once(socket, 'message')
  early.close()
})

describe.each<[string, () => [string, Record<string, string>?], RegExp]>([
  ['a foreign Host', () => [gm.pathname, { Host: `example.test:${gm.port}` }], /Host/],
  ['a foreign Origin', () => [gm.pathname, { Origin: 'http://example.test' }], /Origin/],
  ['another port’s Origin', () => [gm.pathname, { Origin: 'http://127.0.0.1:1' }], /Origin/],
  ['a file’s Origin', () => [gm.pathname, { Origin: 'null' }], /Origin/],
  ['no secret', () => ['/'], /secret/],
  ['no secret for an asset', () => ['/assets/app-1a.js'], /secret/],
  ['a wrong secret', () => [`/${'0'.repeat(32)}/`], /secret/],
  ['part of the secret', () => [`${gm.pathname.slice(0, -2)}/`], /secret/],
])('%s', (_, visit, cause) => {
  test('gets no page', async () => {
    expect(await ask(...visit())).toMatchObject({ status: 403, body: expect.stringMatching(cause) })
  })

  test('gets no socket', async () => {
    const [path, headers] = visit()
    await expect(once(new WebSocket(gm.origin + path, { headers }), 'open')).rejects.toThrow('403')
  })
})

test.each([
  'index.html',
  '../private.txt',
  'assets/../../private.txt',
  'assets/..%2f..%2fprivate.txt',
  'assets/..\\..\\private.txt',
  'assets/..',
  'assets/missing.js',
  'assets/%00',
  '%',
])('%s is not served', async (path) => {
  expect((await ask(players.pathname + path)).status).toBe(404)
})

test('the players’ secret can ask nothing, and hears nothing of the GM’s', async () => {
  const send = await openWindow(players)
  await service.call('gm', 'settings.change', { theme: 'paper' })
  for (const name of Object.keys(requests)) {
    const { result, topics } = await send({ id: 1, name, input: {}, role: 'gm' })
    expect(result.refusal.code).toBe('forbidden')
    expect(topics.filter((topic: string) => ['table', 'settings', 'library'].includes(topic))).toEqual([])
  }
})

test('a call’s pushes arrive before its answer', async () => {
  const send = await openWindow(gm)
  expect((await send({ id: 1, name: 'host.about', input: {} })).topics).toContain('table')
  const created = await send({ id: 2, name: 'campaigns.create', input: { name: 'Fog' } })
  expect(created).toMatchObject({ id: 2, result: { ok: true }, topics: expect.arrayContaining(['table']) })
})

test.each([
  ['', /not JSON/],
  ['{"id": 1, "name": "play.', /not JSON/],
  ['null', /malformed/],
  [[], /malformed/],
  [{ name: 'play.undo' }, /“id”/],
  [{ id: 1, name: 7 }, /“name”/],
  [{ id: 1, name: 'constructor' }, /not a request/],
  [{ id: 1, name: 'host.print', input: { paper: 'A0' } }, /“paper”/],
])('the message %j is refused with its cause, and the line stays open', async (message, cause) => {
  const send = await openWindow(gm)
  expect((await send(message)).result.refusal.message).toMatch(cause)
  expect(await send({ id: 2, name: 'host.about' })).toMatchObject({ result: { ok: true }, topics: [] })
})
