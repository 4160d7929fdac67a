import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { rmSync } from 'node:fs'
import { chromium, type Browser, type Locator } from '@playwright/test'
import { sampleCampaign } from '../../src/main/campaign/script'
import { RULESETS } from '../../src/main/rulesets'
import type { RulesetId } from '../../src/shared/rulesets'
import { HOUR } from '../../src/shared/time'
import { launchOptions } from '../e2e/chromium'
import { BIN } from '../e2e/launch'
import { shelve, tempFolder } from '../support/service'
import { openWindow, timeToPaint, timeToShow } from '../support/window'
import { yearsOfPlay, type LongPlay } from '../support/years'
import { interleave, mean } from './measure'

const CLICKS = 28
const WARM_UP = 3
const LAUNCHES = 7
const SETTLE_MS = 130

const BARE_SERVER = `require('node:http')
  .createServer((_, response) => response.setHeader('Content-Type', 'text/html').end('<h1>Blank</h1>'))
  .listen(0, '127.0.0.1', function () { console.log('http://127.0.0.1:' + this.address().port) })`

/** Each is the worst over all rulesets. */
export const goals = {
  clickMeanVsFloor: { atMost: 1.15 },
  clickGrowth: { atMost: 1.1 },
  launchVsBlank: { atMost: 2 },
}

/** Twelve characters, the players' display open, and a button that only makes a round trip and changes a word. */
async function seat(browser: Browser, play: LongPlay, events: number) {
  const { app, page, context, close } = await openWindow(
    browser,
    yearsOfPlay({ events, characters: 12, play }),
  )
  await (await context.newPage()).goto(app.playersUrl)
  await page.bringToFront()
  // The history's last session has long gone idle.
  await app.call('play.act', { command: { type: 'start-session', after: HOUR }, confirmed: true })
  await app.call('play.act', { command: { type: 'advance', seconds: HOUR } })
  if (play.typed) await page.getByLabel('Loss', { exact: true }).fill(play.typed)
  await page.evaluate((url) => {
    const socket = new WebSocket(url.replace('http', 'ws'))
    const button = Object.assign(document.createElement('button'), { id: 'floor', textContent: 'Floor' })
    Object.assign(button.style, { position: 'fixed', left: '0', bottom: '0', zIndex: '99' })
    let id = 0
    socket.onmessage = ({ data }) => data.startsWith(`{"id":${id},`) && (button.textContent = `Floor ${id}`)
    button.onclick = () => socket.send(JSON.stringify({ id: ++id, name: 'host.about', input: {} }))
    document.body.append(button)
  }, app.url)

  async function click(button: Locator, changed: string) {
    const { x, y, width, height } = (await button.boundingBox())!
    await page.mouse.move(x + width / 2, y + height / 2)
    // The random part spreads the clicks over a frame.
    await page.waitForTimeout(SETTLE_MS + Math.random() * 17)
    return timeToPaint(page, changed, async () => (await page.mouse.down(), page.mouse.up()))
  }
  return {
    close,
    floor: () => click(page.locator('#floor'), '#floor'),
    /** It is undone afterwards, so that each finds the party as it was. */
    async check() {
      const taken = await click(page.getByRole('button', { name: play.button }), '#latest-result')
      await app.call('play.undo', {})
      await page.waitForTimeout(SETTLE_MS)
      return taken
    },
  }
}

async function clicks(browser: Browser, ruleset: RulesetId) {
  const play: LongPlay = (await import(`../rulesets/${ruleset}/years.ts`)).default
  const [small, large] = [await seat(browser, play, 1000), await seat(browser, play, 100_000)]
  const contenders = { clickAt1000Ms: small.check, clickMs: large.check, floorMs: large.floor }
  const means = await interleave(CLICKS, contenders, WARM_UP, mean)
  await Promise.all([small.close(), large.close()])
  return {
    clickMeanVsFloor: means.clickMs / means.floorMs,
    clickGrowth: means.clickMs / means.clickAt1000Ms,
    ...means,
  }
}

/** The page is asked for as soon as its address is printed, which is when the command would open a browser. */
async function start(...args: string[]) {
  const server = spawn(process.execPath, args)
  const [line] = await once(server.stdout, 'data')
  return { url: /http\S+/.exec(line)![0], stop: () => (server.kill(), once(server, 'close')) }
}

async function launches(browser: Browser, ruleset: RulesetId) {
  const dataDir = tempFolder()
  await shelve(dataDir, sampleCampaign(Date.now(), ruleset))
  const medians = await interleave(LAUNCHES, {
    launchMs: () =>
      timeToShow(browser, () => start(BIN, '--browser', '--no-open', '--data-dir', dataDir), '[role=meter]'),
    blankMs: () => timeToShow(browser, () => start('-e', BARE_SERVER), 'h1'),
  })
  rmSync(dataDir, { recursive: true })
  return { launchVsBlank: medians.launchMs / medians.blankMs, ...medians }
}

/** The GM's click and the launch, in every ruleset, each against the least that any app could take. */
export async function run() {
  const browser = await chromium.launch(launchOptions)
  const [worst, each]: Record<string, number>[] = [{}, {}]
  for (const { id, sample } of RULESETS) {
    const measured = { ...(await clicks(browser, id)), ...(sample && (await launches(browser, id))) }
    for (const [name, value] of Object.entries(measured)) {
      if (name in goals) worst[name] = Math.max(worst[name] ?? 0, value)
      each[`${name}.${id}`] = value
    }
  }
  await browser.close()
  return { ...worst, ...each }
}
