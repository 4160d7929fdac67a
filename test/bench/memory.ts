import { execFileSync } from 'node:child_process'
import { chromium } from '@playwright/test'
import { launchOptions } from '../e2e/chromium'
import type { Running } from '../e2e/launch'
import { openWindow } from '../support/window'
import { yearsOfPlay } from '../support/years'

const ACTIONS = 5000
const MB = 1e6

export const goals = {
  serviceOpenedMb: { atMost: 300 },
  serviceAfterPlayMb: { atMost: 300 },
  serviceAfterImportMb: { atMost: 300 },
  serviceGrowth: { atMost: 1.25 },
  windowGrowth: { atMost: 1.25 },
}

const residentMb = ({ pid }: Running) =>
  (1024 * Number(execFileSync('ps', ['-o', 'rss=', '-p', String(pid)]))) / MB

/** The open campaign stays playable until its import takes over, so two are held at once. */
async function afterImport(app: Running) {
  const [{ id }] = await app.call('campaigns.list', {})
  await app.call('campaigns.import', await app.call('campaigns.export', { id }))
  return residentMb(app)
}

/** The built service's resident size, and the window's live heap, over 5,000 more actions at 100,000 events. */
export async function run() {
  const browser = await chromium.launch(launchOptions)
  const records = yearsOfPlay({ events: 100_000 })
  const fresh = await openWindow(browser, records)
  const serviceAfterImportMb = await afterImport(fresh.app)
  await fresh.close()

  const { app, page, context, close } = await openWindow(browser, records)
  const devTools = await context.newCDPSession(page)
  async function windowSize() {
    await page.waitForTimeout(1000)
    await devTools.send('HeapProfiler.collectGarbage')
    const { usedSize } = await devTools.send('Runtime.getHeapUsage')
    return { mb: usedSize / MB, nodes: (await devTools.send('Memory.getDOMCounters')).nodes }
  }

  const who = Array.from({ length: 6 }, (_, n) => `0c${n}`)
  const check = { type: 'check', who, loss: '1/1d6' } as const
  const round = [
    check,
    check,
    { type: 'advance', seconds: 3600 },
    check,
    { type: 'cast', spell: 'miracle', who },
  ] as const
  async function play(actions: number) {
    for (let action = 0; action < actions; action++) {
      await app.call('play.act', { command: round[action % round.length], confirmed: true })
      if (action % 5 === 0) await page.evaluate(() => new Promise(requestAnimationFrame))
    }
  }

  await page.waitForTimeout(2000)
  const serviceOpenedMb = residentMb(app)
  await play(500)
  const [serviceBeforeMb, before] = [residentMb(app), await windowSize()]
  await play(ACTIONS)
  const [serviceAfterPlayMb, after] = [residentMb(app), await windowSize()]
  const serviceAfterPlayAndImportMb = await afterImport(app)
  await close()
  await browser.close()
  return {
    serviceOpenedMb,
    serviceBeforeMb,
    serviceAfterPlayMb,
    serviceGrowth: serviceAfterPlayMb / serviceBeforeMb,
    serviceAfterImportMb,
    serviceAfterPlayAndImportMb,
    windowGrowth: after.mb / before.mb,
    windowBeforeMb: before.mb,
    windowAfterMb: after.mb,
    windowNodesGrowth: after.nodes / before.nodes,
  }
}
