import type { Page } from '@playwright/test'
import { titlesOf } from '../../src/renderer/reference/contents'
import { contents as d20 } from '../../src/renderer/rulesets/d20/chapters/contents'
import { contents as gauges } from '../../src/renderer/rulesets/gauges/chapters/contents'
import { expect, expectAccessible, test } from './app'
import { button, card, seat } from './seat'

const TOBREN = { name: 'Tobren', wisdom: 14 }

async function readEveryChapter(page: Page, inspect?: (page: Page) => Promise<void>) {
  await button(page, 'Rules').click()
  const contents = page.getByRole('navigation', { name: 'Chapters' })
  await contents.waitFor()
  const chapters: string[] = []
  for (const link of await contents.getByRole('button').all()) {
    await link.click()
    await expect(page.getByRole('heading', { level: 2, name: await link.innerText() })).toBeFocused()
    await inspect?.(page)
    chapters.push(await page.getByRole('main').innerText())
  }
  return chapters
}

test('the reference has every topic and ruling, even with no campaign open', async ({ app, page }) => {
  test.slow()
  await page.goto(app.url)
  const chapters = await readEveryChapter(page, expectAccessible)
  const topics = titlesOf([d20, gauges]).map(([topic]) => topic)
  expect(chapters).toHaveLength(topics.length)
  for (const { topic, reason } of [...d20.rulings, ...gauges.rulings])
    expect(chapters[topics.indexOf(topic)]).toContain(reason)
  expect(chapters[0]).toMatch(/Unearthed Arcana.*Creative Reckoning.*Steffan O’Sullivan/s)
})

test('settings are saved, refused, undone, and shown in the reference', async ({ app, page }) => {
  const { ids, play } = await seat(app, page, [TOBREN])
  await play({ type: 'impose', who: ids[0]!, kind: 'short', effect: 'flight' })
  await button(page, 'Settings').click()
  await page.getByLabel('Name', { exact: true }).fill('Saltmere')
  await page.getByLabel('Paper').check()
  await expect(page).toHaveTitle(/Saltmere/)
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'paper')

  await page.getByLabel('Days in a month').fill('0')
  await page.getByLabel('Round up').check()
  await expect(page.getByLabel('Days in a month')).toHaveAccessibleDescription(/positive number of days/)
  await page.getByLabel('Stupor').check()
  await page.getByLabel('Screaming').check()
  await expectAccessible(page)
  await button(page, 'Undo').click()
  await expect(page.getByLabel('Screaming')).not.toBeChecked()

  await button(page, 'Play').click()
  await card(page, 'Tobren').getByRole('button', { name: 'Fleeing', exact: true }).click()
  await page.getByRole('dialog').getByText('Read the rule').click()
  const chapter = page.getByRole('article', { name: 'Temporary insanity' })
  await expect(chapter).toContainText('Shock threshold: Round up.')
  await expect(chapter.getByRole('row', { name: 'Veiled' })).toHaveText(/81–90\s*Stupor/)
  await button(page, 'Back').click()
  await expect(card(page, 'Tobren')).toBeVisible()
})

test('a Fudge campaign never sees Wisdom, d% or Heal', async ({ app, page }) => {
  const { play } = await seat(app, page, [{ name: 'Ysolde' }], ['gauges'])
  const levels = [...'ABCDE'].map((name) => ({ name, penalty: 0, note: '' }))
  await play({ type: 'define-gauge', kind: { name: 'Dread', clear: 'Calm', levels, final: 'Hollow' } })
  await button(page, 'Actions for Ysolde').click()
  const seen = [await page.getByRole('menu').innerText()]
  await page.getByRole('menuitem', { name: 'Bench' }).click()
  await page.getByLabel('Stand-in').selectOption({ label: 'Someone new' })
  seen.push(await page.getByRole('dialog').innerText())
  await page.keyboard.press('Escape')
  await button(page, 'Settings').click()
  await expect(page.getByRole('group', { name: 'Gauge penalties' })).toBeVisible()
  seen.push(await page.getByRole('main').innerText(), ...(await readEveryChapter(page)))

  expect(seen.join()).toContain('Dread (this campaign’s own)')
  expect(seen.join()).not.toMatch(/wisdom|d%|\bheal\b|spell|downtime/i)
})
