import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, mkdirSync, readdirSync } from 'node:fs'
import { createServer, type RequestListener } from 'node:http'
import type { AddressInfo } from 'node:net'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import type { Page } from '@playwright/test'
import { expect, test } from '../e2e/app'
import { ROOT, watch } from '../e2e/launch'
import { checkParty } from '../e2e/party'

// Each way of getting the app, from the last commit, as a user would type it. These use the npm registry.

const FLAGS = ['--no-open', '--demo', '--data-dir', 'games']
const MISSING: RequestListener = (_request, response) => response.writeHead(404).end()
const SILENT: RequestListener = () => {}

function run(cwd: string, command: string, ...args: string[]) {
  return execFileSync(command, args, { cwd, encoding: 'utf8', stdio: 'pipe' })
}

function clone(folder: string) {
  run(folder, 'git', 'clone', ROOT, 'clone')
  return join(folder, 'clone')
}

function install(folder: string, source: string) {
  const home = join(folder, 'home')
  mkdirSync(home)
  run(home, 'npm', 'install', source)
  return home
}

/** Starts the app where Electron's download meets `mirror`, and runs a check in the browser. */
async function expectToPlay(page: Page, cwd: string, [command, ...args]: string[], mirror: RequestListener) {
  let asked = ''
  const server = createServer(mirror).on('request', (request) => (asked = request.url!))
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const env = {
    ...process.env,
    ELECTRON_MIRROR: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    electron_config_cache: join(cwd, 'cache'),
  }
  const app = await watch(spawn(command!, [...args, ...FLAGS], { cwd, env }))
  try {
    await page.goto(app.url)
    const meter = page.getByRole('meter', { name: 'Sanity' }).first()
    const before = await meter.getAttribute('aria-valuenow')
    await checkParty(page, '1')
    await expect(meter).toHaveAttribute('aria-valuenow', String(Number(before) - 1))
    expect(asked).toMatch(/electron-v45/)
    expect(app.stderr()).toMatch(/(^|\n)Electron’s binary could not be downloaded.*\n$/)
    expect(existsSync(join(cwd, 'games', 'settings.json'))).toBe(true)
  } finally {
    await app.stop()
    server.close().closeAllConnections()
  }
}

test('npm start in a fresh clone, where the download never answers', async ({ page, folder }) => {
  const cwd = clone(folder)
  await expectToPlay(page, cwd, ['npm', 'start', '--'], SILENT)
  expect(run(cwd, 'git', 'status', '--short', '--untracked-files=no')).toBe('')
})

test('wits-end from the file that npm pack makes', async ({ page, folder }) => {
  run(clone(folder), 'npm', 'pack', '--pack-destination', folder)
  const file = readdirSync(folder).find((name) => name.endsWith('.tgz'))!
  await expectToPlay(page, install(folder, join(folder, file)), ['node_modules/.bin/wits-end'], MISSING)
})

test('wits-end from a git URL', async ({ page, folder }) => {
  const home = install(folder, `git+${pathToFileURL(clone(folder))}`)
  await expectToPlay(page, home, ['node_modules/.bin/wits-end'], MISSING)
})
