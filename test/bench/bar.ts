import { chromium } from '@playwright/test'
import { launchOptions } from '../e2e/chromium'
import { openWindow, timeToPaint } from '../support/window'
import { yearsOfPlay } from '../support/years'
import { median, percentile, time } from './measure'

const ADJECTIVES = 'Drowned Pale Hollow Whispering Crawling Ashen Blind Weeping Hungry Silent'.split(' ')
const NOUNS = 'choir warden bride swarm pilgrim hound abbot mirror tide shepherd'.split(' ')
const LINES = ['all drowned choir 7', 'all pale hound 12', 'all 1/1d6 the well', 'downtime']

/** A keystroke in the command bar with 5,000 horrors in the library: in the service, and until it is painted. */
export async function run() {
  const browser = await chromium.launch(launchOptions)
  const { app, page, close } = await openWindow(browser, yearsOfPlay({ events: 10_000, characters: 12 }))
  const put = Array.from({ length: 5000 }, (_, n) => ({
    kind: 'creature' as const,
    name: `${ADJECTIVES[n % 10]} ${NOUNS[Math.floor(n / 10) % 10]} ${Math.floor(n / 100)}`,
    loss: `1/1d${4 + (n % 7)}`,
  }))
  await app.call('library.change', { put })

  const [read, painted]: number[][] = [[], []]
  for (const line of LINES) {
    await page.keyboard.press('/')
    await page.getByRole('combobox', { name: 'Command' }).waitFor()
    for (const [last, key] of [...line].entries()) {
      await page.waitForTimeout(80)
      painted.push(await timeToPaint(page, '.prompt', () => page.keyboard.press(key)))
      read.push(await time(() => app.call('bar.read', { line: line.slice(0, last + 1), chosen: [] })))
    }
    await page.keyboard.press('Escape')
  }
  await close()
  await browser.close()
  return {
    keystrokeMs: median(painted),
    keystrokeP95Ms: percentile(painted, 0.95),
    keystrokeReadMs: median(read),
  }
}
