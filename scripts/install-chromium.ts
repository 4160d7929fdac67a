// Makes sure of a Chromium for Playwright: the one on PATH, else Playwright's own, else the system's package.
import { spawnSync } from 'node:child_process'
import { chromium } from '@playwright/test'
import { chromiumOnPath } from '../test/e2e/chromium'

const MINUTE = 60_000
const asRoot = process.getuid?.() === 0 ? '' : 'sudo '
const apt = `${asRoot}env DEBIAN_FRONTEND=noninteractive apt-get -qq`

const INSTALLERS = [
  'npx playwright install --only-shell chromium',
  ...(process.platform === 'linux'
    ? [`${apt} update; ${apt} install --yes chromium`, `${asRoot}dnf install --assumeyes chromium`]
    : []),
]

for (const command of INSTALLERS) {
  if (await haveChromium()) process.exit()
  console.error(`Installing a browser for the tests: ${command}`)
  const { status, stderr } = spawnSync(command, {
    shell: true,
    encoding: 'utf8',
    stdio: ['inherit', 'ignore', 'pipe'],
    timeout: 10 * MINUTE,
  })
  if (status !== 0) console.error(`That failed. ${stderr.slice(-500)}`)
}
if (!(await haveChromium())) {
  console.error('No browser could be installed. Put “chromium” on your PATH and try again.')
  process.exit(1)
}

/** Playwright's own can be there and yet lack the system libraries that it needs. */
async function haveChromium(): Promise<boolean> {
  if (chromiumOnPath()) return true
  const browser = await chromium.launch().catch(() => undefined)
  await browser?.close()
  return browser !== undefined
}
