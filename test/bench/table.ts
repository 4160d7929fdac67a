import { chromium } from '@playwright/test'
import { launchOptions } from '../e2e/chromium'
import { openWindow, timeToPaint, type Window } from '../support/window'
import { yearsOfPlay } from '../support/years'
import { mean, percentile } from './measure'

const CLICKS = 60
const WARM_UP = 8
const FRAME_MS = 16.7

export const goals = { clickVsFloor: { atMost: 2 }, clickGrowth: { atMost: 1.25 } }

/** Twelve characters, the players' display open, and a button that only makes a round trip and changes a word. */
async function seat(window: Window) {
  const { app, page, context } = window
  await (await context.newPage()).goto(app.playersUrl)
  await page.bringToFront()
  await page.getByLabel('Loss').fill('1/1d6')
  await page.evaluate((url) => {
    const socket = new WebSocket(url.replace('http', 'ws'))
    const button = Object.assign(document.createElement('button'), { id: 'floor', textContent: 'Floor' })
    Object.assign(button.style, { position: 'fixed', left: '0', bottom: '0', zIndex: '99' })
    let id = 0
    button.onclick = () => {
      socket.onmessage = () => ((button.textContent = `Floor ${id}`), (socket.onmessage = null))
      socket.send(JSON.stringify({ id: ++id, name: 'host.about', input: {} }))
    }
    document.body.append(button)
  }, app.url)

  const who = Array.from({ length: 12 }, (_, n) => `0c${n}`)
  const click = async (button: ReturnType<typeof page.locator>, changed: string) => {
    await button.hover()
    await page.waitForTimeout(150 + Math.random() * 20)
    return timeToPaint(page, changed, async () => (await page.mouse.down(), page.mouse.up()))
  }
  return {
    floor: () => click(page.locator('#floor'), '#floor'),
    async check() {
      await app.call('play.act', { command: { type: 'cast', spell: 'miracle', who } })
      await app.call('play.act', { command: { type: 'advance', seconds: 3600 } })
      await page.waitForTimeout(600)
      const taken = await click(page.getByRole('button', { name: 'Check party' }), '#latest-result')
      await page.waitForTimeout(600)
      return taken
    },
  }
}

export async function run() {
  const browser = await chromium.launch(launchOptions)
  const open = (events: number) => openWindow(browser, yearsOfPlay({ events, characters: 12 }))
  const windows = [await open(1000), await open(100_000)]
  const [small, large] = [await seat(windows[0]), await seat(windows[1])]

  const rounds: number[][] = []
  for (let round = 0; round < WARM_UP + CLICKS; round++)
    rounds.push([await small.check(), await large.check(), await large.floor()])
  const [smallTimes, largeTimes, floorTimes] = [0, 1, 2].map((column) =>
    rounds.slice(WARM_UP).map((round) => round[column]),
  )
  for (const window of windows) await window.close()
  await browser.close()

  const [clickP95Ms, floorP95Ms] = [percentile(largeTimes, 0.95), percentile(floorTimes, 0.95)]
  return {
    clickVsFloor: clickP95Ms / Math.max(FRAME_MS, floorP95Ms),
    clickGrowth: mean(largeTimes) / mean(smallTimes),
    clickP95Ms,
    floorP95Ms,
    clickMeanMs: mean(largeTimes),
    clickMeanAt1000Ms: mean(smallTimes),
  }
}
