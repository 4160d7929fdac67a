import { once } from 'node:events'
import { chromium, type BrowserContext, type Locator, type Request } from '@playwright/test'
import WebSocket from 'ws'
import { HOUR } from '../../src/shared/time'
import { launchOptions } from '../e2e/chromium'
import { PHONE, seatPhone } from '../e2e/phones'
import { BarePhone, turnOnPhones } from '../support/phones'
import { startApp } from '../support/service'
import { openWindow, timeToPaint } from '../support/window'
import { yearsOfPlay } from '../support/years'
import { interleave, mean } from './measure'

const ROUNDS = 25
const WARM_UP = 2
const PHONES = 8
const SETTLE_MS = 130

export const goals = {
  clickWithPhones: { atMost: 1.1 },
  tapVsFloor: { atMost: 1.5 },
  phoneKilobytes: { atMost: 100 },
}

type Table = Awaited<ReturnType<typeof openWindow>> & { url: string; ids: string[] }

async function timePress(button: Locator, changed: string, by: 'mouse' | 'touchscreen') {
  const page = button.page()
  // A trial waits until the button is enabled.
  await button.click({ trial: true })
  const { x, y, width, height } = (await button.boundingBox())!
  const middle = [x + width / 2, y + height / 2] as const
  // The random part spreads the presses over a frame.
  await page.waitForTimeout(SETTLE_MS + Math.random() * 17)
  return timeToPaint(page, changed, () =>
    by === 'mouse' ? page.mouse.click(...middle) : page.touchscreen.tap(...middle),
  )
}

const reconnect = (url: string, phones: BarePhone[]) =>
  Promise.all(phones.map(({ token }) => BarePhone.connect(url, token)))
const hangUp = (phones: BarePhone[]) => Promise.all(phones.map((phone) => phone.close()))

/** The phones are not asked to roll, or the click would have no result to paint. */
async function clicks({ app, page, url }: Table, seated: BarePhone[]) {
  await app.call('phones.change', { asksRolls: false })
  await page.getByLabel('Loss', { exact: true }).fill('1/1d6')
  const checkWith = (present: BarePhone[]) => async () => {
    const phones = await reconnect(url, present)
    const taken = await timePress(
      page.getByRole('button', { name: 'Check party' }),
      '#latest-result',
      'mouse',
    )
    await app.call('play.undo', {})
    await hangUp(phones)
    return taken
  }
  const contenders = { clickNoPhonesMs: checkWith([]), clickEightPhonesMs: checkWith(seated) }
  const means = await interleave(ROUNDS, contenders, WARM_UP, mean)
  return { clickWithPhones: means.clickEightPhonesMs / means.clickNoPhonesMs, ...means }
}

/** Gives a function that totals the kilobytes received since, headers and all, but for fonts and pictures. */
function countDownloads(context: BrowserContext) {
  const requests: Request[] = []
  context.on('request', (request) => requests.push(request))
  return async () => {
    const counted = requests.filter((request) => !['font', 'image'].includes(request.resourceType()))
    const sizes = await Promise.all(counted.map((request) => request.sizes()))
    return sizes.reduce((sum, size) => sum + size.responseHeadersSize + size.responseBodySize, 0) / 1000
  }
}

/** The last of eight phones is a real page. Its floor is an answer to no ask, which is refused at once. */
async function taps({ app, url, ids }: Table, seated: BarePhone[], context: BrowserContext) {
  await app.call('phones.change', { asksRolls: true })
  // In words, a small loss may leave nothing to tell.
  await app.call('play.annotate', { about: 'campaign', visibility: 'numbers' })
  const others = await reconnect(url, seated.slice(0, -1))
  const kilobytes = countDownloads(context)
  const page = await seatPhone(context, app.call, url, [ids[PHONES - 1]])
  await page.evaluate(() => {
    const socket = new WebSocket(`ws://${location.host}/`)
    const button = Object.assign(document.createElement('button'), { id: 'floor', textContent: 'Floor' })
    Object.assign(button.style, { position: 'fixed', left: '0', top: '0', zIndex: '99' })
    let trips = 0
    socket.onopen = () => socket.send(JSON.stringify({ type: 'hello', token: null }))
    socket.onmessage = ({ data }) => data.includes('"refused"') && (button.textContent = `Floor ${++trips}`)
    button.onclick = () => socket.send(JSON.stringify({ type: 'answer', ask: 'none', value: null }))
    document.body.append(button)
  })

  async function tapMs() {
    // A fixed loss makes the check each player's only roll.
    await app.call('play.act', { command: { type: 'check', who: ids, loss: '1/2', cause: 'A cold draught' } })
    await Promise.all(others.map((phone) => phone.answer(null)))
    const taken = await timePress(page.getByRole('button', { name: 'Roll d%' }), '.news', 'touchscreen')
    await app.call('play.undo', {})
    return taken
  }
  const tapFloorMs = () => timePress(page.locator('#floor'), '#floor', 'touchscreen')
  const means = await interleave(ROUNDS, { tapMs, tapFloorMs }, WARM_UP, mean)
  await hangUp(others)
  return { tapVsFloor: means.tapMs / means.tapFloorMs, ...means, phoneKilobytes: await kilobytes() }
}

/** Twelve characters at 100,000 events, with the players' display open and eight phones seated. */
export async function run() {
  const browser = await chromium.launch(launchOptions)
  const records = yearsOfPlay({ events: 100_000, characters: 12 })
  const copy = await startApp({ campaign: records })
  const { ids } = copy
  await copy.close()
  const opened = await openWindow(browser, records)
  try {
    const { app, page, context } = opened
    await (await context.newPage()).goto(app.playersUrl)
    await page.bringToFront()
    // The history's last session has long gone idle.
    await app.call('play.act', { command: { type: 'start-session', after: HOUR }, confirmed: true })
    await app.call('play.act', { command: { type: 'advance', seconds: HOUR } })
    const table = { ...opened, ids, url: await turnOnPhones(app.call) }
    const seated: BarePhone[] = []
    for (const id of ids.slice(0, PHONES)) seated.push(await BarePhone.seat(app.call, table.url, [id]))
    await hangUp(seated)

    const phone = await browser.newContext(PHONE)
    // tsx wraps named functions in this helper, which the page must then have too.
    await phone.addInitScript('window.__name = (named) => named')
    const clicked = await clicks(table, seated)
    // A phone does not share a processor with the GM's screens, so they are still sent their views but draw none.
    for (const screen of context.pages()) await screen.close()
    const display = new WebSocket(app.playersUrl).on('error', () => display.terminate())
    await once(display, 'open')
    return { ...clicked, ...(await taps(table, seated, phone)) }
  } finally {
    await opened.close()
    await browser.close()
  }
}
