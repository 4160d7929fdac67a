import type { Page } from '@playwright/test'
import { expect, expectAccessible, test } from './app'

const openArchive = (page: Page) => page.getByRole('navigation').getByText('Archive').click()
const entries = (page: Page) => page.getByRole('list', { name: 'History' }).getByRole('listitem')
const chart = (page: Page) => page.getByRole('img', { name: /^Chart of/ })

test.describe('the sample', () => {
  test.use({ demo: true })

  test('sessions and entries are found, and their notes kept', async ({ app, page }) => {
    await page.goto(app.url)
    await openArchive(page)
    await page.getByRole('button', { name: 'Edit session 2' }).click()
    await page.getByLabel('Title', { exact: true }).fill('<b>Names</b>')
    await page.getByRole('button', { name: 'Done' }).click()
    await expect(page.getByRole('heading', { name: 'Session 2: <b>Names</b>' })).toBeVisible()
    await expectAccessible(page)

    await page.getByRole('button', { name: 'History of session 2' }).click()
    await page.getByLabel('Search', { exact: true }).fill('finishing ledger')
    await expect(entries(page)).toHaveCount(1)
    await page.getByRole('button', { name: /^Add a note/ }).click()
    await page.getByLabel('Note', { exact: true }).fill('He tore out a page.')
    await page.keyboard.press('Escape')
    await expect(entries(page)).toContainText(['He tore out a page.'])
    await expectAccessible(page)

    await page.getByLabel('Character', { exact: true }).selectOption({ label: 'Tobren Ash' })
    await page.getByRole('button', { name: 'Show everything' }).click()
    await page.getByLabel('Kind').selectOption('With a note')
    await expect(entries(page)).toContainText(['Finishing the Ledger of Names'])
    await expect(entries(page)).toHaveCount(1)
  })

  test('a character’s page charts their Sanity and their gauge', async ({ app, page }) => {
    await page.goto(app.url)
    await openArchive(page)
    await page.getByRole('tab', { name: 'Characters' }).click()
    await expect(chart(page)).toHaveAccessibleName(/Mirela Voss: from 85 .* Old Kettle: from 45/)
    await expectAccessible(page)

    await page.getByRole('button', { name: /Old Kettle/ }).click()
    await expect(page.getByRole('heading', { name: 'What cost them most' })).toBeVisible()
    await page.getByLabel('What to chart').selectOption('Soul gauge')
    await expect(chart(page)).toHaveAccessibleName(/Soul gauge history. Old Kettle: from Untainted/)
    await app.call('settings.change', { theme: 'paper' })
    await expect(page.locator('html')).toHaveAttribute('data-theme', 'paper')
    await expectAccessible(page)

    await page.getByRole('button', { name: 'Back' }).click()
    await expect(page.getByRole('tab', { name: 'Characters' })).toHaveAttribute('aria-selected', 'true')
  })
})

test('the chart on the play screen follows play, and its tooltip says what happened', async ({
  app,
  page,
}) => {
  await app.call('campaigns.create', { name: 'Fog', party: [{ name: 'Tobren', wisdom: 20 }] })
  const [{ lines }] = await app.call('play.log', {})
  await page.goto(app.url)
  await expect(chart(page)).toHaveAccessibleName(/Tobren: from 99 to 99/)
  await app.call('play.act', {
    command: { type: 'check', who: [lines[0].who!], loss: '2', cause: 'The well' },
  })
  await expect(chart(page)).toHaveAccessibleName(/Tobren: from 99 to 97/)

  const { width } = (await chart(page).boundingBox())!
  await expect(async () => {
    await chart(page).hover({ position: { x: width - 20, y: 20 } })
    await expect(page.getByRole('tooltip')).toContainText(/The well.*Tobren loses 2/s, { timeout: 1000 })
  }).toPass()
  await page.mouse.move(0, 0)
  await expect(page.getByRole('tooltip')).toBeHidden()
  await page.getByRole('button', { name: 'Read the chart' }).press('ArrowLeft')
  await expect(page.getByRole('tooltip')).toContainText('Tobren loses 2')
  await app.call('play.undo', {})
  await expect(chart(page)).toHaveAccessibleName(/Tobren: from 99 to 99/)
  await expect(page.getByRole('tooltip')).toBeHidden()
})

test('a long history is paged, and searched to its beginning', async ({ app, page }) => {
  const party = Array.from({ length: 30 }, (_, n) => ({ name: `Number ${n}`, wisdom: 12 }))
  await app.call('campaigns.create', { name: 'Fog', party })
  const who = (await app.call('play.log', {}))[0].lines.map((line) => line.who!)
  for (let session = 1; session <= 35; session++) {
    await app.call('play.act', { command: { type: 'start-session' } })
    await app.call('play.act', { command: { type: 'check', who, loss: '0/0', cause: `Horror ${session}` } })
  }
  await page.goto(app.url)
  await openArchive(page)
  await page.getByRole('button', { name: 'Earlier' }).click()
  await expect(page.getByRole('heading', { name: 'Session 1', exact: true })).toBeVisible()

  await page.getByRole('tab', { name: 'History' }).click()
  await expect(entries(page)).toHaveCount(30)
  const latest = await entries(page).first().innerText()
  await page.getByRole('button', { name: 'Earlier' }).click()
  await expect(entries(page).first()).not.toHaveText(latest, { useInnerText: true })
  await page.getByRole('button', { name: 'Later', exact: true }).click()
  await expect(entries(page).first()).toHaveText(latest, { useInnerText: true })

  await page.getByLabel('Search', { exact: true }).fill('campaign begins')
  await expect(entries(page)).toHaveCount(1)
  await expect(page.getByRole('progressbar')).toBeHidden()
})

test('a Fudge campaign’s archive has no word of d20', async ({ app, page }) => {
  await app.call('campaigns.create', { name: 'Fog', rulesets: ['gauges'], party: [{ name: 'Ysolde' }] })
  const main = page.getByRole('main')
  await page.goto(app.url)
  await openArchive(page)
  await expect(main).toContainText('No sessions yet')
  await page.getByRole('tab', { name: 'History' }).click()
  await expect(entries(page)).toHaveCount(1)
  await expect(main).not.toContainText(/check|spell|wisdom/i)
  await page.getByRole('tab', { name: 'Characters' }).click()
  await page.getByRole('button', { name: /Ysolde/ }).click()
  await expect(main).toContainText('Nothing is running.')
  await expect(main).not.toContainText(/check|scar|wisdom|maximum/i)
  await expectAccessible(page)
})
