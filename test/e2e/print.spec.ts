import { readFile } from 'node:fs/promises'
import type { Page } from '@playwright/test'
import { extractImages, getDocumentProxy, getResolvedPDFJS } from 'unpdf'
import { expect, expectAccessible, test } from './app'

const POINTS = { A4: [595, 842], Letter: [612, 792] }

async function openPreview(page: Page, url: string, button: string) {
  await page.goto(url)
  await page.getByRole('navigation').getByText('Archive').click()
  await page.getByRole('button', { name: button }).click()
  await expect(page.getByRole('article')).toBeVisible()
}

/** Presses Save as PDF, and once the page asks for the print dialog, does what that would do. */
async function savePdf(page: Page) {
  await expect(page.locator('[aria-busy=true]')).toHaveCount(0)
  const dialog = await page.evaluateHandle(() => ({
    opened: new Promise<string>((resolve) => (window.print = () => resolve(document.title))),
  }))
  await page.getByRole('button', { name: 'Save as PDF' }).click()
  const name = await dialog.evaluate(({ opened }) => opened)
  const pdf = await getDocumentProxy(new Uint8Array(await page.pdf({ preferCSSPageSize: true })))
  const { OPS } = await getResolvedPDFJS()

  const pages = []
  for (let number = 1; number <= pdf.numPages; number++) {
    const sheet = await pdf.getPage(number)
    const { items } = await sheet.getTextContent()
    const { fnArray, argsArray } = await sheet.getOperatorList()
    pages.push({
      size: sheet.view.slice(2).map(Math.round),
      text: items.map((item) => ('str' in item ? item.str + (item.hasEOL ? ' ' : '') : '')).join(''),
      charts: await extractImages(pdf, number),
      shapes: fnArray.filter((op) => op === OPS.constructPath).length,
      colours: argsArray
        .filter((_, place) => fnArray[place] === OPS.setFillRGBColor)
        .map((rgb) => [...rgb].join()),
    })
  }
  return { name, pages, text: pages.map(({ text }) => text).join(' ') }
}

test.describe('the sample', () => {
  test.use({ demo: true })

  for (const [paper, theme] of [
    ['A4', 'dark'],
    ['Letter', 'paper'],
  ] as const) {
    test(`a session prints on ${paper}, black on white, from the ${theme} theme`, async ({ app, page }) => {
      await app.call('settings.change', { theme })
      await openPreview(page, app.url, 'Summary of session 3')
      await page.getByText(paper, { exact: true }).click()
      await expect(page.getByRole('radio', { name: paper })).toBeChecked()
      await expectAccessible(page)
      const { name, pages, text } = await savePdf(page)

      expect(name).toBe('The Bells of Saltmere - Session 3, Under the chapel (GM only)')
      expect(pages.length).toBeLessThanOrEqual(2)
      expect(text).toMatch(
        /Since last time.*days of therapy.*What they faced.*The drowned choir.*Corvin Hale/,
      )
      expect(text).not.toMatch(/Save as|Archive/)
      pages.forEach(({ size, text, colours }, place) => {
        expect(size).toEqual(POINTS[paper])
        expect(text).toContain(`Page ${place + 1} of ${pages.length}`)
        expect(text).toContain('GM only · The Bells of Saltmere')
        expect(colours).toContain('0,0,0')
        expect(colours.filter((colour) => !/^(\d+),\1,\1$/.test(colour))).toEqual([])
      })

      // A chart that was cut would be on two pages. These are 84 mm wide or more, so 1,000 pixels is 300 to the inch.
      const charts = pages.flatMap(({ charts }) => charts)
      expect(charts).toHaveLength(await page.locator('canvas:visible').count())
      for (const { width, data } of charts) {
        expect(width).toBeGreaterThan(1000)
        expect(data.some((value) => value > 0)).toBe(true)
      }
      await expect(page).toHaveTitle(/Wits End/)
    })
  }

  test('the preview’s charts have the screen’s own pixels', async ({ app, page }) => {
    await openPreview(page, app.url, 'Summary of session 3')
    await expect(page.locator('[aria-busy=true]')).toHaveCount(0)
    const chart = page.locator('canvas:visible').first()
    expect(
      await chart.evaluate((canvas: HTMLCanvasElement) => canvas.width / canvas.clientWidth),
    ).toBeCloseTo(1, 1)
  })

  test('a focus ring is not printed', async ({ app, page }) => {
    await page.goto(app.url)
    await page.getByRole('navigation').getByText('Archive').press('Enter')
    await page.getByRole('button', { name: 'Tracker sheet' }).press('Enter')
    await expect(page.getByRole('article', { name: 'Preview' })).toBeVisible()
    await page.emulateMedia({ media: 'print' })
    await expect(page.locator(':focus-visible')).toHaveCSS('outline-style', 'none')
  })

  test('the session’s summary is the GM’s own after a handout was asked for', async ({ app, page }) => {
    await page.goto(app.url)
    await page.getByRole('button', { name: 'Session summary' }).waitFor()
    await page.keyboard.press('/')
    await page.getByRole('combobox', { name: 'Command' }).fill('players handout')
    await page.keyboard.press('Enter')
    await expect(page.getByLabel('Players’ handout')).toBeChecked()
    await page.getByRole('button', { name: 'Back', exact: true }).click()
    await page.getByRole('button', { name: 'Session summary' }).click()
    await expect(page.getByLabel('Preview')).toContainText('GM only')
  })

  test('a handout keeps the GM’s secrets off the paper', async ({ app, page }) => {
    await openPreview(page, app.url, 'Summary of session 3')
    await page.getByLabel('Players’ handout').check()
    await page.getByRole('button', { name: 'Back', exact: true }).click()
    await page.getByRole('button', { name: 'Summary of session 3' }).click()
    await expect(page.getByLabel('Players’ handout')).toBeChecked()
    await expect(page).toHaveTitle('Wits End')
    const { name, pages, text } = await savePdf(page)
    expect(name).toBe('Session 3 (handout)')
    expect(text).toContain('Corvin Hale')
    expect(text).not.toMatch(/Saltmere|GM only|chapel|choir|\d\d/)
    expect(pages.flatMap(({ charts }) => charts)).toEqual([])
  })
})

test('a large party’s papers cut nobody in two, and names stay text', async ({ app, page }) => {
  const names = ['=1+1', 'a|b', '<b>', ...Array.from({ length: 5 }, (_, n) => `Number ${n + 10}`)]
  await app.call('campaigns.create', { name: `a/'b'}`, party: names.map((name) => ({ name, wisdom: 12 })) })
  const who = (await app.call('play.log', {}))[0].lines.map((line) => line.who!)
  await app.call('play.act', { command: { type: 'gauge', who, kind: 'soul', fixed: 28 } })
  await openPreview(page, app.url, 'Tracker sheet')
  const unmarked = await savePdf(page)
  await app.call('play.act', { command: { type: 'mark', who, kind: 'soul', boxes: 20 } })
  await expect(page.getByRole('article')).toContainText('Soul gauge: Chilled')
  await expectAccessible(page)
  const { pages, text } = await savePdf(page)

  expect(pages.length).toBeGreaterThan(1)
  for (const name of names) expect(text).toContain(name)
  for (const { text } of pages) {
    expect(text).toContain(`a/'b'} · Tracker sheet`)
    expect(text.split('Near Undeath').length - 1).toBe(names.filter((name) => text.includes(name)).length)
  }
  expect(pages[0].shapes - unmarked.pages[0].shapes).toBeGreaterThanOrEqual(20)

  const downloading = page.waitForEvent('download')
  await page.getByRole('button', { name: 'Save as Markdown' }).click()
  const download = await downloading
  expect(download.suggestedFilename()).toBe(`a_'b'} - Tracker sheet (GM only).md`)
  expect(await readFile(await download.path(), 'utf8')).toContain('### a\\|b\n')
})
