import { execSync, spawn } from 'node:child_process'
import { createHash } from 'node:crypto'
import { once } from 'node:events'
import { cpSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs'
import { createServer, type RequestListener, type Server } from 'node:http'
import type { AddressInfo } from 'node:net'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { expect, test } from './app'
import { ROOT, watch } from './launch'

// The first launch, in a copy of the command whose Electron is not installed. Its mirror is on loopback.
test.skip(process.platform !== 'linux', 'The binary has another name on this system.')

const servers: Server[] = []
test.afterEach(() => servers.splice(0).forEach((server) => server.close().closeAllConnections()))

async function listen(server: Server) {
  servers.push(server)
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/`
}

const mirror = (answer: RequestListener) => listen(createServer(answer))

async function closedPort() {
  const url = await mirror(() => {})
  await once(servers.pop()!.close(), 'close')
  return url
}

/** Gives the archive that the copy expects, in which the binary is a script. */
function copyCommand(folder: string) {
  const electron = ['index.js', 'install.js'].map((file) => `node_modules/electron/${file}`)
  for (const path of ['package.json', 'bin', 'out/main', ...electron])
    cpSync(join(ROOT, path), join(folder, path), { recursive: true })
  for (const scope of ['@electron', '@electron-internal'])
    symlinkSync(join(ROOT, 'node_modules', scope), join(folder, 'node_modules', scope))

  const cwd = join(folder, 'archive')
  mkdirSync(cwd)
  writeFileSync(join(cwd, 'electron'), '#!/bin/sh\necho The window opened.', { mode: 0o755 })
  const zip = execSync('git init -q && git add . && git archive --format=zip $(git write-tree)', { cwd })
  const checksums = {
    [`electron-v45.0.0-linux-${process.arch}.zip`]: createHash('sha256').update(zip).digest('hex'),
  }
  writeFileSync(join(folder, 'node_modules/electron/checksums.json'), JSON.stringify(checksums))
  writeFileSync(join(folder, 'node_modules/electron/package.json'), '{ "version": "45.0.0" }')
  return zip
}

function start(cwd: string, settings: Record<string, string>) {
  const env = { HOME: cwd, ...settings }
  return spawn(process.execPath, ['bin/wits-end.js', '--no-open', '--data-dir', 'data'], { cwd, env })
}

async function complaint(folder: string, settings: Record<string, string>) {
  const app = await watch(start(folder, settings))
  await app.stop()
  return app.stderr()
}

test('Electron is downloaded once, and run', async ({ folder }) => {
  const zip = copyCommand(folder)
  let downloads = 0
  const ELECTRON_MIRROR = await mirror((_request, response) => (downloads++, response.end(zip)))
  expect(await text(start(folder, { ELECTRON_MIRROR }).stdout)).toContain('The window opened.')
  expect(await text(start(folder, { ELECTRON_MIRROR }).stdout)).toBe('The window opened.\n')
  expect(downloads).toBe(1)
})

test('a download that fails says why, and the browser is served', async ({ folder }) => {
  copyCommand(folder)
  const reasons = {
    ECONNREFUSED: await closedPort(),
    '404': await mirror((_request, response) => response.writeHead(404).end()),
    checksum: await mirror((_request, response) => response.end('Sign in to the hotel’s network')),
  }
  for (const [reason, ELECTRON_MIRROR] of Object.entries(reasons)) {
    expect(await complaint(folder, { ELECTRON_MIRROR })).toMatch(
      new RegExp(`could not be downloaded \\(.*${reason}.*\\), so Wits End is served`),
    )
  }
})

for (const setting of ['HTTPS_PROXY', 'npm_config_https_proxy']) {
  test(`the download goes through the proxy in ${setting}`, async ({ folder }) => {
    copyCommand(folder)
    const ELECTRON_MIRROR = (await closedPort()).replace('http', 'https')
    const asked: unknown[] = []
    const proxy = createServer().on('connect', (request, socket) => {
      asked.push(request.url)
      socket.end('HTTP/1.1 403 Forbidden\r\n\r\n')
    })
    expect(await complaint(folder, { ELECTRON_MIRROR, [setting]: await listen(proxy) })).toMatch(/Proxy.*403/)
    expect(asked).toEqual([new URL(ELECTRON_MIRROR).host])
  })
}
