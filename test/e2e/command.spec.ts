import { execSync, spawn, spawnSync } from 'node:child_process'
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { expect, test } from './app'
import { BIN, ROOT, watch } from './launch'

function run(args: string[], options = {}) {
  return spawnSync(process.execPath, [BIN, ...args], { encoding: 'utf8', timeout: 60_000, ...options })
}

test('--help names every flag, and an unknown flag is named', () => {
  const { status, stdout } = run(['--help'])
  expect(status).toBe(0)
  for (const flag of ['--browser', '--no-open', '--data-dir', '--demo', '--help'])
    expect(stdout).toContain(flag)
  expect(run(['--brwoser'])).toMatchObject({ status: 2, stderr: expect.stringContaining('--brwoser') })
})

test('a folder that is in use, or is no folder, is refused in one line', ({ app, folder }) => {
  const serve = (dataDir: string) => run(['--browser', '--no-open', '--data-dir', dataDir])
  expect(serve(app.dataDir)).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/^.*already running.*\n$/),
  })
  const file = join(folder, 'file')
  writeFileSync(file, '')
  expect(serve(file)).toMatchObject({ status: 2, stderr: expect.stringMatching(/^.*cannot be used.*\n$/) })
})

test.describe('with a script in place of Electron’s binary', () => {
  test.skip(process.platform !== 'linux', 'The binary has another name on this system.')

  function withBinary(folder: string, script: string) {
    writeFileSync(join(folder, 'electron'), `#!/bin/sh\n${script}`, { mode: 0o755 })
    const env = { ...process.env, ELECTRON_OVERRIDE_DIST_PATH: folder, ELECTRON_RUN_AS_NODE: '1' }
    return { cwd: folder, env }
  }

  test('the desktop app is opened with the flags', ({ folder }) => {
    const options = withBinary(folder, 'printf "%s\\n" "$ELECTRON_RUN_AS_NODE" "$@" > given')
    expect(run(['--demo', '--data-dir', 'my games'], options)).toMatchObject({ status: 0, stdout: '' })
    const given = readFileSync(join(folder, 'given'), 'utf8').split('\n')
    expect(given).toEqual(['', resolve(ROOT), `--data-dir=${join(folder, 'my games')}`, '--demo', ''])
  })

  test('its refusal is final', ({ folder }) => {
    expect(run(['--no-open', '--data-dir', 'data'], withBinary(folder, 'exit 2')).status).toBe(2)
  })

  test('if it cannot start, one line says so and the browser is served', async ({ folder }) => {
    const options = withBinary(folder, 'exit 1')
    const app = await watch(spawn(process.execPath, [BIN, '--no-open', '--data-dir', 'data'], options))
    expect((await app.call('host.about', {}).finally(app.stop)).kind).toBe('browser')
    expect(app.stderr()).toBe(
      'Electron stopped with exit code 1, so Wits End is served to your browser instead.\n',
    )
  })

  test('if the GM kills it, no browser takes its place', ({ folder }) => {
    const options = withBinary(folder, 'kill -KILL $$')
    expect(run(['--no-open', '--data-dir', 'data'], options)).toMatchObject({ status: 1, stdout: '' })
  })

  for (const complaint of [
    'The SUID sandbox helper binary was found, but is not configured correctly.',
    'No usable sandbox!',
  ]) {
    test(`“${complaint}” is answered with the remedy`, async ({ folder }) => {
      const dist = join(folder, "Ann's games")
      mkdirSync(dist)
      const options = withBinary(dist, `echo '[7:FATAL] ${complaint}' >&2; ulimit -c 0; kill -TRAP $$`)
      const app = await watch(spawn(process.execPath, [BIN, '--no-open', '--data-dir', 'data'], options))
      await app.stop()
      expect(app.stderr()).toContain(complaint)

      const pasted = `sudo() { printf '%s|' "$@"; }; ${app.stderr().match(/sudo chown.*/)}`
      const helper = join(dist, 'chrome-sandbox')
      expect(execSync(pasted, { encoding: 'utf8' })).toBe(`chown|root|${helper}|chmod|4755|${helper}|`)
    })
  }
})
