import { spawnSync } from 'node:child_process'
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { describe, expect, onTestFinished, test } from 'vitest'

describe.runIf(process.platform === 'linux')('with no Chromium', () => {
  /** Runs the script where every program on PATH only notes that it was called. */
  function install(uid: number, CI: string) {
    const folder = mkdtempSync(join(tmpdir(), 'wits-end-'))
    onTestFinished(() => rmSync(folder, { recursive: true }))
    const log = join(folder, 'log')
    for (const name of ['sudo', 'env', 'apt-get', 'npx'])
      writeFileSync(join(folder, name), `#!/bin/sh\necho ${name} >> '${log}'`, { mode: 0o755 })
    const { status, stderr } = spawnSync(
      process.execPath,
      [
        '--import=tsx',
        `--import=data:text/javascript,process.getuid=()=>${uid}`,
        'scripts/install-chromium.ts',
      ],
      { encoding: 'utf8', env: { PATH: folder, PLAYWRIGHT_BROWSERS_PATH: folder, TMPDIR: folder, CI } },
    )
    return { status, stderr, called: readFileSync(log, 'utf8').trim().split('\n') }
  }

  test.each(['', 'false'])('a user with CI=%j is shown the command, and sudo is never run', (ci) => {
    expect(install(1000, ci)).toEqual({
      status: 1,
      called: ['npx'],
      stderr: expect.stringMatching(/sudo .*apt-get install --yes chromium\n$/),
    })
  })

  test('root and CI try the system’s package before Playwright’s download', () => {
    expect(install(0, '').called).toEqual(['apt-get', 'env', 'npx'])
    expect(install(1000, 'true').called).toEqual(['sudo', 'sudo', 'npx'])
  })
})

test('the AppImage has the static toolset, and a pull request’s build is signed', () => {
  expect(readFileSync('electron-builder.yml', 'utf8')).toMatch(/^ {2}appimage: [1-9]/m)
  expect(readFileSync('.github/workflows/build.yml', 'utf8')).toContain('CSC_FOR_PULL_REQUEST: true')
})
