import { chromium, type Browser, type Locator } from '@playwright/test'
import { launchOptions } from '../e2e/chromium'
import { openWindow, timeToPaint } from '../support/window'
import { yearsOfPlay } from '../support/years'
import { median, time } from './measure'

const ROUNDS = 3
const CHART = '[role=img][aria-busy=false]'

/** Everything else that a GM does, from the click or key to the paint. */
async function sitting(browser: Browser, events: number, characters: number) {
  const { app, page, launchMs, close } = await openWindow(browser, yearsOfPlay({ events, characters }))
  const samples: Record<string, number[]> = { launch: [launchMs] }
  const note = (name: string, taken: number) => (samples[name] ??= []).push(taken)
  const button = (name: string | RegExp) => page.getByRole('button', { name, exact: true }).first()
  const visit = (screen: string) => page.getByRole('navigation').getByText(screen, { exact: true }).click()
  const settle = () => page.waitForTimeout(250)
  async function click(name: string, target: Locator, changed: string) {
    await target.hover()
    await settle()
    note(name, await timeToPaint(page, changed, () => target.click()))
  }
  async function press(name: string, key: string, changed: string) {
    await settle()
    note(name, await timeToPaint(page, changed, () => page.keyboard.press(key)))
  }
  async function command(line: string) {
    await page.keyboard.press('ControlOrMeta+k')
    await page.getByRole('combobox', { name: 'Command' }).fill(line)
  }

  const horrors = ['0/1d4', '1/1d6', '1/1d10'].map((loss) => ({ type: 'check' as const, loss }))
  await app.call('play.annotate', {
    about: 'plan',
    id: 'plan',
    plan: { name: 'Next', scenes: Array(5).fill({ horrors }) },
  })

  for (let round = 0; round < ROUNDS; round++) {
    // Each is timed as the GM first meets it, with nothing of it loaded or drawn before.
    await page.reload()
    await page.getByLabel('Loss').fill('1/1d')
    await press('cardOdds', '6', '[aria-label=Odds]')
    await click('check', button('Check party'), '#latest-result')
    await click('scrollLog', button('Show earlier'), '.entries ol')

    await button('Party').click()
    await page.getByRole('menuitem', { name: 'Downtime' }).click()
    await page.getByLabel('Days', { exact: true }).fill('30')
    await click('downtime', button('Rest'), '[aria-label="Day by day"]')
    await page.keyboard.press('Escape')
    await click('undo', button('Undo'), '#latest-result')
    await button('Undo').click()

    await click('partyChart', button('History'), `[role=dialog] ${CHART}`)
    // In a short campaign recent play is all there is, so the chart is first narrowed.
    await page.getByRole('dialog').getByLabel('How far back').press('ArrowDown')
    await press('wholeChart', 'End', `[role=dialog] ${CHART}`)
    await page.keyboard.press('Escape')
    await command('history #1')
    await press('characterPage', 'Enter', `main:not(:has(.play)) ${CHART}`)

    await visit('Archive')
    await page.getByRole('tab', { name: 'History' }).click()
    await page.getByLabel('Search', { exact: true }).fill('')
    await page.getByRole('list', { name: 'History' }).getByRole('listitem').nth(1).waitFor()
    // Nothing holds this letter, so the whole history is read.
    await press(round === 0 ? 'firstSearch' : 'search', 'q', '.chronicle > [role=status]:has(button)')
    await click('campaignSummary', button('Campaign summary'), '[aria-label=Preview]')
    await visit('Play')
    await command('session summary')
    await press('sessionSummary', 'Enter', '[aria-label=Preview]')
    await click('planner', page.getByRole('navigation').getByText('Planner'), `.plan ${CHART}`)
    await visit('Play')
  }

  await command('export this campaign')
  const downloading = page.waitForEvent('download')
  const exporting = () => page.keyboard.press('Enter').then(async () => (await downloading).path())
  note('export', await time(exporting))

  const choosing = page.waitForEvent('filechooser')
  await command('import a campaign')
  await page.keyboard.press('Enter')
  const [chooser, file] = [await choosing, await (await downloading).path()]
  const imported = () => page.waitForFunction(() => document.title.includes('imported'))
  note('import', await time(() => chooser.setFiles(file).then(imported)))

  await close()
  return Object.entries(samples).map(
    ([name, times]) => [`${name}Ms.${events}x${characters}`, median(times)] as const,
  )
}

export async function run() {
  const browser = await chromium.launch(launchOptions)
  const figures = [...(await sitting(browser, 1000, 6)), ...(await sitting(browser, 100_000, 30))]
  await browser.close()
  return Object.fromEntries(figures.sort(([a], [b]) => a.split('.')[0].localeCompare(b.split('.')[0])))
}
