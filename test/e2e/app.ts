import { mkdtemp, realpath, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import AxeBuilder from '@axe-core/playwright'
import { test as base, expect, type Page } from '@playwright/test'
import { launch, type Running } from './launch'

export { expect }

/** What a page says of a script, style or font that it was loading when a test stopped the app. */
const CUT_OFF = /Failed to fetch dynamically imported module|Unable to preload CSS|A network error occurred/

export interface App extends Running {
  dataDir: string
  /** Stops the app if it is running, and starts it again on the same folder, at new addresses. */
  restart(): Promise<void>
}

/**
 * `app` is the built browser host on an empty folder: `await page.goto(app.url)`.
 * `folder` is a temporary folder for the test's own files.
 * `test.use({ demo: true })` starts it with `--demo`.
 * `test.use({ phones: true })` starts it with `--phones`, on loopback.
 * A page error, a missing file, a breach of the content security policy or a request to the network fails the test.
 */
export const test = base.extend<{ demo: boolean; phones: boolean; folder: string; app: App }>({
  demo: [false, { option: true }],
  phones: [false, { option: true }],

  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  folder: async ({}, use) => {
    const folder = await realpath(await mkdtemp(join(tmpdir(), 'wits-end-')))
    await use(folder)
    await rm(folder, { recursive: true, maxRetries: 5 })
  },

  app: async ({ demo, phones, folder }, use, testInfo) => {
    const dataDir = join(folder, 'data')
    const app: App = {
      ...(await launch({ dataDir, demo, phones })),
      dataDir,
      async restart() {
        await app.stop()
        Object.assign(app, await launch({ dataDir, phones }))
      },
    }
    await use(app)
    await app.stop()
    if (app.stderr()) await testInfo.attach('stderr', { body: app.stderr() })
  },

  context: async ({ context }, use) => {
    const faults: string[] = []
    context.on('weberror', (fault) => {
      const error = fault.error()
      if (!CUT_OFF.test(String(error))) faults.push(error.stack || String(error))
    })
    context.on('response', (response) => {
      if (response.status() === 404) faults.push(`Missing: ${response.url()}`)
    })
    context.on('console', (message) => {
      if (message.text().includes('Content Security Policy')) faults.push(message.text())
    })
    context.on('request', (request) => {
      if (!/^(http:\/\/(127\.0\.0\.1:|\w+\.localhost\/)|blob:|data:)/.test(request.url()))
        faults.push(`Asked for ${request.url()}`)
    })
    await use(context)
    expect(faults).toEqual([])
  },
})

/** Fails on anything that axe finds in the page as it stands. */
export async function expectAccessible(page: Page) {
  // The other mode opens a blank page for each scan, to reach into frames. The app has none.
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze()
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map((n) => `${id}: ${n.html}\n${n.failureSummary}`),
  )
  expect(found).toEqual([])
}
