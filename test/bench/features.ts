import { chromium, type Browser, type Page } from '@playwright/test'
import { HOUR } from '../../src/shared/time'
import { launchOptions } from '../e2e/chromium'
import { choose } from '../e2e/menu'
import { PHONE, seatPhone } from '../e2e/phones'
import { button } from '../e2e/seat'
import bonds from '../rulesets/bonds/years'
import d20 from '../rulesets/d20/years'
import percentile from '../rulesets/percentile/years'
import { turnOnPhones } from '../support/phones'
import { openWindow, timeToPaint } from '../support/window'
import { yearsOfPlay, type LongPlay } from '../support/years'
import { time } from './measure'

const SIZES = {
  small: { events: 1000, characters: 5, scenes: 3, rows: 10, months: 3 },
  large: { events: 100_000, characters: 40, scenes: 100, rows: 100, months: 120 },
}
type Size = typeof SIZES.small
type Table = Awaited<ReturnType<typeof openWindow>>

const RESULT = '#latest-result'

async function click(page: Page, name: string, changed: string) {
  await button(page, name).first().hover()
  await page.waitForTimeout(300)
  return timeToPaint(page, changed, () => button(page, name).first().click())
}

async function story({ app, page }: Table, { scenes, rows }: Size, browser: Browser) {
  const horrors = ['0/1d3', '1/1d8', '2/2d6'].map((loss, n) => ({
    type: 'check' as const,
    loss,
    cause: `Thing ${n}`,
  }))
  const plan = { name: 'Tonight', scenes: Array(scenes).fill({ horrors, notes: 'Damp. '.repeat(100) }) }
  await app.call('play.annotate', { about: 'plan', id: 'plan', plan })
  const runPlanned = await click(page, 'Run Thing 0', RESULT)

  const phoneContext = await browser.newContext(PHONE)
  const phone = await seatPhone(phoneContext, app.call, await turnOnPhones(app.call), ['0c0'])
  await page.keyboard.press('ControlOrMeta+k')
  await page.keyboard.type('whisper #1 the portrait blinks')
  await page.getByRole('dialog').getByRole('status').getByText('blinks').waitFor()
  const arrived = phone.waitForFunction(() => document.body.textContent.includes('Read a whisper'))
  const whisper = await time(() => page.keyboard.press('Enter').then(() => arrived))
  await phoneContext.close()

  await button(page, 'Settings').click()
  await button(page, 'Edit the table: Forms of insanity').click()
  const width = 100 / rows
  const table = Array.from(
    { length: rows },
    (_, n) => `${n * width + 1}-${(n + 1) * width} Form ${n}: Words.`,
  )
  await page.context().grantPermissions(['clipboard-write'])
  await page.evaluate((text) => navigator.clipboard.writeText(text), table.join('\n'))
  await page.getByLabel('Paste a table').focus()
  const pasteTable = await time(async () => {
    await page.keyboard.press('ControlOrMeta+v')
    await page.waitForFunction(
      (last) => [...document.querySelectorAll('input')].some(({ value }) => value === last),
      `Form ${rows - 1}`,
    )
  })
  return { runPlanned, whisper, pasteTable }
}

async function care({ page }: Table, { months }: Size) {
  const dialog = await choose(page, 'Party', 'Months of care')
  await dialog.getByLabel('Months', { exact: true }).fill(String(months))
  return { care: await click(page, 'Begin care', '[aria-label="Month by month"]') }
}

async function homeScene({ page }: Table) {
  await button(page, 'Party').click()
  const opening = () => page.getByRole('menuitem', { name: 'Home scene' }).click()
  const homeForm = await timeToPaint(page, '[role=dialog]', opening)
  return { homeForm, homeScene: await click(page, 'Play the scene', RESULT) }
}

const SITTINGS: [LongPlay, (table: Table, size: Size, browser: Browser) => Promise<object>][] = [
  [d20, story],
  [percentile, care],
  [bonds, homeScene],
]

/** What the GM does besides a check, once each and with nothing warmed up, on a small and a large table. */
export async function run() {
  const browser = await chromium.launch(launchOptions)
  const figures: Record<string, number> = {}
  for (const [play, sitting] of SITTINGS) {
    for (const [label, size] of Object.entries(SIZES)) {
      const table = await openWindow(browser, yearsOfPlay({ ...size, play }))
      try {
        const command = { type: 'start-session', after: HOUR } as const
        await table.app.call('play.act', { command, confirmed: true })
        for (const [name, taken] of Object.entries(await sitting(table, size, browser)))
          figures[`${name}Ms.${label}`] = taken
      } finally {
        await table.close()
      }
    }
  }
  await browser.close()
  return figures
}
