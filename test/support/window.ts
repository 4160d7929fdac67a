import { rmSync } from 'node:fs'
import type { Browser, Page } from '@playwright/test'
import type { JournalRecord } from '../../src/main/campaign/records'
import { launch } from '../e2e/launch'
import { shelve, tempFolder } from './service'

async function newPage(browser: Browser) {
  const context = await browser.newContext({ viewport: { width: 1280, height: 720 } })
  // tsx wraps named functions in this helper, which the page must then have too.
  await context.addInitScript('window.__name = (named) => named')
  return { context, page: await context.newPage() }
}

/** The built app on a campaign, with the GM's window open on it. */
export async function openWindow(browser: Browser, records: JournalRecord[]) {
  const dataDir = tempFolder()
  await shelve(dataDir, records)
  const { context, page } = await newPage(browser)

  const start = performance.now()
  const app = await launch({ dataDir })
  await page.goto(app.url)
  await page.getByRole('article').first().waitFor()
  const launchMs = performance.now() - start

  async function close() {
    await context.close()
    await app.stop()
    rmSync(dataDir, { recursive: true })
  }
  return { app, page, context, launchMs, close }
}

/** Milliseconds from starting a server to the end of the first frame that shows `selector`, with nothing cached. */
export async function timeToShow(
  browser: Browser,
  start: () => Promise<{ url: string; stop(): Promise<unknown> }>,
  selector: string,
) {
  const { context, page } = await newPage(browser)
  await page.addInitScript((selector) => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector(selector)) return
      observer.disconnect()
      requestAnimationFrame(() => {
        const { port1, port2 } = new MessageChannel()
        port1.onmessage = () => console.log(`shown ${Date.now()}`)
        port2.postMessage(null)
      })
    })
    observer.observe(document, { subtree: true, childList: true })
  }, selector)
  const shown = page.waitForEvent('console', (message) => message.text().startsWith('shown'))
  const startedAt = Date.now()
  const server = await start()
  await page.goto(server.url, { waitUntil: 'commit' })
  const shownAt = Number((await shown).text().split(' ')[1])
  await context.close()
  await server.stop()
  return shownAt - startedAt
}

/** Milliseconds from the GM's click or key to the end of the first frame in which what `selector` finds reads differently. */
export async function timeToPaint(page: Page, selector: string, input: () => Promise<unknown>) {
  const stopwatch = await page.evaluateHandle((selector) => {
    const text = () => {
      const shown = document.querySelector(selector)
      return shown && `${shown.ariaLabel} ${shown.textContent}`
    }
    const before = text()
    let start = 0
    for (const type of ['click', 'keydown'])
      addEventListener(type, ({ timeStamp }) => (start ||= timeStamp), { capture: true, once: true })
    const taken = new Promise<number>((resolve, reject) => {
      setTimeout(() => reject(new Error(`${selector} did not change.`)), 30_000)
      const observer = new MutationObserver(() => {
        if (text() === before || text() === null) return
        observer.disconnect()
        requestAnimationFrame(() => {
          // A message posted from a frame's callback arrives once that frame is laid out and painted.
          const { port1, port2 } = new MessageChannel()
          port1.onmessage = () => resolve(performance.now() - start)
          port2.postMessage(null)
        })
      })
      observer.observe(document.body, {
        subtree: true,
        childList: true,
        characterData: true,
        attributeFilter: ['aria-label', 'aria-busy'],
      })
    })
    return { taken }
  }, selector)
  await input()
  const taken = await stopwatch.evaluate(({ taken }) => taken)
  await stopwatch.dispose()
  return taken
}
