// Makes sure of a Chromium for Playwright. The system's packages are touched only as root or under CI.
import { spawnSync } from 'node:child_process'
import { chromium } from '@playwright/test'
import { chromiumOnPath } from '../test/e2e/chromium'

const MINUTE = 60_000
const root = process.getuid?.() === 0
const ci = !['', '0', 'false'].includes(process.env.CI ?? '')
const sudo = root ? '' : 'sudo '

const PLAYWRIGHT = 'npx playwright install --only-shell chromium'
const PACKAGES = {
  'apt-get': `${sudo}apt-get update; ${sudo}env DEBIAN_FRONTEND=noninteractive apt-get install --yes chromium`,
  dnf: `${sudo}dnf install --assumeyes chromium`,
}

const [, system] =
  (process.platform === 'linux' && Object.entries(PACKAGES).find(([tool]) => onPath(tool))) || []

for (const command of system && (root || ci) ? [system, PLAYWRIGHT] : [PLAYWRIGHT]) {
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
  console.error('The tests have no browser. Put “chromium” on your PATH and try again.')
  if (system) console.error(`This installs it:\n  ${system}`)
  process.exit(1)
}

/** Playwright's own can be there and yet lack the system libraries that it needs. */
async function haveChromium(): Promise<boolean> {
  if (chromiumOnPath()) return true
  const browser = await chromium.launch().catch(() => undefined)
  await browser?.close()
  return browser !== undefined
}

function onPath(tool: string): boolean {
  return spawnSync(`command -v ${tool}`, { shell: true }).status === 0
}
