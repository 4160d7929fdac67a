// Makes every picture in docs/images from the sample campaigns. All dice are typed in, so each run tells the same story.
import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { chromium, type Browser, type Locator, type Page } from '@playwright/test'
import { launchOptions } from '../test/e2e/chromium'
import { launch, ROOT, type Running } from '../test/e2e/launch'
import { choose } from '../test/e2e/menu'
import { PHONE, seatPhone } from '../test/e2e/phones'

const VIEWPORT = { width: 1280, height: 720 }
/** Charts and odds arrive a little after the page around them. */
const SETTLE_MS = 1000

const press = (page: Page, name: string): Promise<void> =>
  page.getByRole('button', { name, exact: true }).click()

async function shoot(page: Page, name: string, part: Page | Locator = page): Promise<void> {
  await page.mouse.move(0, 0)
  await page.waitForTimeout(SETTLE_MS)
  await part.screenshot({ path: join(ROOT, 'docs', 'images', `${name}.png`), animations: 'disabled' })
  console.log(`docs/images/${name}.png`)
}

async function runFromBar(page: Page, text: string, promised: string): Promise<void> {
  await page.keyboard.press('ControlOrMeta+k')
  const bar = page.getByRole('dialog')
  await bar.getByRole('combobox').fill(text)
  await bar.getByRole('status').filter({ hasText: promised }).waitFor()
  await page.keyboard.press('Enter')
}

async function typeDice(page: Page, roll: string, thrown: Record<string, number>): Promise<void> {
  for (const [who, value] of Object.entries(thrown))
    await page.getByRole('textbox', { name: new RegExp(`${who}.*: ${roll}`) }).fill(`${value}`)
}

async function throwDice(page: Page, rolls: Record<string, Record<string, number>>): Promise<void> {
  for (const [roll, thrown] of Object.entries(rolls)) await typeDice(page, roll, thrown)
  await press(page, 'Go on')
}

async function startSession(page: Page): Promise<void> {
  await press(page, 'Play')
  await press(page, 'Start session')
  await page.getByRole('dialog').getByText('A week').click()
  await press(page, 'Begin')
}

async function prepare(page: Page): Promise<void> {
  await press(page, 'Planner')
  await shoot(page, 'planner')
  await startSession(page)
}

/** Tobren flees, and Corvin breaks. */
async function meetTheHorror(page: Page): Promise<void> {
  await page.getByLabel('Players roll').check()
  await runFromBar(page, 'all 1d4/2d6 That which the bell calls', '1d4/2d6')
  await typeDice(page, 'Sanity check', { Mirela: 31, Tobren: 77, Ysolde: 58, Kettle: 12, Corvin: 94 })
  await shoot(page, 'dice', page.getByRole('dialog'))
  await press(page, 'Go on')
  await throwDice(page, { Loss: { Mirela: 2, Tobren: 8, Ysolde: 3, Kettle: 1, Corvin: 11 } })
  await throwDice(page, { 'Shock check': { Tobren: 63, Corvin: 20 } })
  await throwDice(page, { 'Short or long': { Tobren: 42 }, Months: { Corvin: 2 }, Disorder: { Corvin: 8 } })
  await throwDice(page, { Duration: { Tobren: 5 }, 'Short effect': { Tobren: 36 } })
  await page.getByLabel('Players roll').uncheck()
  await page.getByLabel('Players roll').blur()
  await shoot(page, 'play')
}

async function showThePlayers(page: Page, app: Running): Promise<void> {
  const display = await page.context().newPage()
  await display.goto(app.playersUrl)
  await shoot(display, 'players')
  await display.close()
}

async function tellCorvin(browser: Browser, app: Running): Promise<void> {
  const [check] = await app.call('play.log', {})
  const who = check?.lines.find(({ text }) => text.startsWith('Corvin'))?.who
  if (!who || !app.phonesUrl) throw new Error('The picture needs phones on, and Corvin in the latest result.')
  const { secrets } = await app.call('players.secrets', { who })
  for (const { about, id } of secrets) await app.call('play.annotate', { about, id, told: true })
  await app.call('players.whisper', { who: [who], text: 'The bell is saying your name.' })
  const context = await browser.newContext(PHONE)
  await shoot(await seatPhone(context, app.call, app.phonesUrl, [who]), 'phone')
  await context.close()
  await app.call('phones.off', {})
}

async function slide(page: Page): Promise<void> {
  await page.getByLabel('Players roll').check()
  await runFromBar(page, 'kettle 1d100 A look into the deep', '1d100')
  await throwDice(page, { Loss: { Kettle: 29 } })
  await throwDice(page, { 'Shock check': { Kettle: 55 } })
  await throwDice(page, { 'Short or long': { Kettle: 17 } })
  await throwDice(page, { Duration: { Kettle: 7 }, 'Short effect': { Kettle: 25 } })
  await shoot(page, 'slide', page.getByRole('article', { name: 'Old Kettle' }))
  await press(page, 'Undo')
  await page.getByText('Undone:').first().waitFor()
  await page.reload()
}

async function betweenGames(page: Page): Promise<void> {
  await press(page, 'End session')
  await shoot(page, 'downtime', await choose(page, 'Party', 'Downtime'))
  await press(page, 'Cancel')
  await press(page, 'Archive')
  await press(page, 'Summary of session 3')
  await page.setViewportSize({ ...VIEWPORT, height: 1100 })
  await shoot(page, 'summary')
}

/** Jonah understands what he saw, and has a bout of madness. */
async function percentileTable(page: Page, app: Running): Promise<void> {
  await app.call('campaigns.sample', { ruleset: 'percentile' })
  await page.setViewportSize(VIEWPORT)
  await page.goto(app.url)
  await startSession(page)
  await choose(page, 'Party', 'Safe rest')
  await page.getByLabel('Players roll').check()
  await runFromBar(page, 'all 1/1d8 The face in the salt', '1/1d8')
  await throwDice(page, { 'Sanity check': { Edith: 24, Jonah: 81, Amory: 37, Nell: 72 } })
  await throwDice(page, { Loss: { Jonah: 6, Nell: 3 } })
  await throwDice(page, { 'Idea roll': { Jonah: 22 } })
  await throwDice(page, { 'Hours insane': { Jonah: 4 }, Bout: { Jonah: 5 } })
  await throwDice(page, { Rounds: { Jonah: 7 } })
  await page.getByLabel('Players roll').uncheck()
  await page.getByLabel('Players roll').blur()
  await shoot(page, 'percentile')
}

const dataDir = await mkdtemp(join(tmpdir(), 'wits-end-'))
const app = await launch({ dataDir, demo: true, phones: true })
try {
  const browser = await chromium.launch(launchOptions)
  try {
    const page = await (await browser.newContext({ viewport: VIEWPORT })).newPage()
    page.setDefaultTimeout(15_000)
    await page.goto(app.url)
    await prepare(page)
    await meetTheHorror(page)
    await showThePlayers(page, app)
    await tellCorvin(browser, app)
    await slide(page)
    await betweenGames(page)
    await percentileTable(page, app)
  } finally {
    await browser.close()
  }
} finally {
  await app.stop()
  await rm(dataDir, { recursive: true })
}
