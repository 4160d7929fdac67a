import { homedir } from 'node:os'
import { join, resolve } from 'node:path'
import { afterEach, expect, test, vi } from 'vitest'
import { parseFlags } from '../../../src/main/launch/flags'

const cwd = resolve('/games')
const parse = (...args: string[]) => parseFlags(args, { cwd, strict: true })

afterEach(() => {
  vi.unstubAllEnvs()
  vi.restoreAllMocks()
})

test.each([
  [[], { browser: false, open: true, demo: false, phones: false, help: false }],
  [['--browser', '--no-open', '--demo'], { browser: true, open: false, demo: true }],
  [['--phones'], { phones: true }],
  [['--phones', '--demo'], { phones: true, demo: true }],
  [['--phones', '127.0.0.2'], { phones: '127.0.0.2' }],
  [['--phones=127.0.0.2'], { phones: '127.0.0.2' }],
  [['-h'], { help: true }],
  [['--data-dir', 'my campaigns'], { dataDir: join(cwd, 'my campaigns') }],
  [['--data-dir=../Кампании'], { dataDir: resolve('/Кампании') }],
])('%j', (args, flags) => {
  expect(parse(...args)).toMatchObject(flags)
})

test.each([
  [['--brwoser'], /--brwoser/],
  [['--data-dir'], /--data-dir/],
  [['--data-dir='], /needs a folder/],
  [['--data-dir', '--demo'], /--data-dir/],
  [['campaign.json'], /campaign\.json/],
])('%j is refused by name', (args, message) => {
  expect(() => parse(...args)).toThrow(message)
})

test('Electron lets Chromium’s own flags by', () => {
  const args = ['--inspect=0', '/app', '--no-sandbox', '--data-dir', 'here', '--demo']
  expect(parseFlags(args, { cwd, strict: false })).toMatchObject({ dataDir: join(cwd, 'here'), demo: true })
})

test.each([
  ['linux', { XDG_CONFIG_HOME: '' }, join(homedir(), '.config')],
  ['linux', { XDG_CONFIG_HOME: '/config' }, '/config'],
  ['darwin', { XDG_CONFIG_HOME: '/config' }, join(homedir(), 'Library', 'Application Support')],
  ['win32', { APPDATA: '/Roaming' }, '/Roaming'],
] as const)('on %s with %j, the folder is where Electron keeps userData', (platform, env, appData) => {
  vi.spyOn(process, 'platform', 'get').mockReturnValue(platform)
  for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value)
  expect(parse().dataDir).toBe(resolve(appData, 'Wits End'))
})
