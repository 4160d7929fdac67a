import { rmSync } from 'node:fs'
import { chromium, type Browser, type Page } from '@playwright/test'
import { HOUR } from '../../src/shared/time'
import { launchOptions } from '../e2e/chromium'
import { launch } from '../e2e/launch'
import { shelve, tempFolder } from '../support/service'
import { yearsOfPlay } from '../support/years'
import { mean, percentile } from './measure'

export const goals = { clickVsFloor: { atMost: 2 }, clickGrowth: { atMost: 1.25 } }

const ROUNDS = 60
const WARM_UP = 5
const FRAME_MS = 16.7
/** As at a table, one action has settled before the next. */
const PAUSE_MS = 200

/** The least that any click can cost: one round trip, and one word changed. */
const FLOOR_BUTTON = `{
  const socket = new WebSocket('ws://' + location.host + location.pathname)
  const button = document.body.appendChild(document.createElement('button'))
  Object.assign(button, { id: 'floor', textContent: 'floor', style: 'position: fixed; left: 0; bottom: 0' })
  let id = 0
  button.onclick = () => socket.send(JSON.stringify({ id: ++id, name: 'host.about', input: {} }))
  socket.onmessage = ({ data }) => { if (JSON.parse(data).id === id) button.textContent = 'floor ' + id }
}`

/** From the next click until the frame that shows `word` in `selector` has been painted. */
const stopwatch = (selector: string, word: string) => `void (window.painted = new Promise((resolve) => {
  addEventListener('click', ({ timeStamp }) => {
    const shown = document.querySelector('${selector}')
    const watcher = new MutationObserver(() => {
      if (!shown.textContent.includes('${word}')) return
      watcher.disconnect()
      requestAnimationFrame(() =>
        scheduler.postTask(() => resolve(performance.now() - timeStamp), { priority: 'user-blocking' }))
    })
    watcher.observe(shown, { subtree: true, childList: true, characterData: true })
  }, { capture: true, once: true })
}))`

async function timeClick(page: Page, name: string, selector: string, word: string) {
  const box = (await page.getByRole('button', { name }).boundingBox())!
  await page.evaluate(stopwatch(selector, word))
  await page.mouse.move(box.x + box.width / 2, box.y + box.height / 2)
  await page.waitForTimeout(PAUSE_MS)
  await page.mouse.down()
  await page.mouse.up()
  return page.evaluate<number>('window.painted')
}

async function sit(browser: Browser, events: number) {
  const dataDir = tempFolder()
  await shelve(dataDir, yearsOfPlay({ events, characters: 12 }))
  const app = await launch({ dataDir })
  const context = await browser.newContext({ viewport: { width: 1280, height: 720 } })
  await (await context.newPage()).goto(app.playersUrl)
  const page = await context.newPage()
  await page.goto(app.url)
  await page.getByLabel('Loss').fill('1/1d6')
  await page.evaluate(FLOOR_BUTTON)

  const clicks: number[] = []
  const floors: number[] = []
  return {
    clicks,
    floors,
    async round() {
      clicks.push(await timeClick(page, 'Check party', '#latest-result', '1/1d6'))
      const [check] = await app.call('play.log', { limit: 1 })
      const who = check.lines.flatMap((line) => line.who ?? [])
      await app.call('play.act', { command: { type: 'advance', seconds: HOUR } })
      await app.call('play.act', { command: { type: 'cast', spell: 'miracle', who } })
      floors.push(await timeClick(page, 'floor', '#floor', 'floor'))
    },
    async leave() {
      await context.close()
      await app.stop()
      rmSync(dataDir, { recursive: true })
    },
  }
}

/** "Check party" in Chromium against the built app, with twelve characters and the players' display open. */
export async function run() {
  const browser = await chromium.launch(launchOptions)
  const tables = [await sit(browser, 1000), await sit(browser, 100_000)]
  try {
    for (let round = 0; round < WARM_UP + ROUNDS; round++) for (const table of tables) await table.round()
  } finally {
    for (const table of tables) await table.leave()
    await browser.close()
  }

  const [small, large] = tables.map(({ clicks }) => clicks.slice(WARM_UP))
  const floor = percentile(tables[1].floors.slice(WARM_UP), 0.95)
  return {
    clickMeanMs: mean(large),
    click95Ms: percentile(large, 0.95),
    floor95Ms: floor,
    clickVsFloor: percentile(large, 0.95) / Math.max(floor, FRAME_MS),
    clickGrowth: mean(large) / mean(small),
  }
}
