import { expect, test } from './app'
import { button, expectSanity, seat } from './seat'

const TOBREN = [{ name: 'Tobren', wisdom: 18 }]

test('a double click or a held Enter acts once, and a second click acts again', async ({ app, page }) => {
  await seat(app, page, TOBREN)
  await page.getByLabel('Loss').fill('1')
  await button(page, 'Check party').dblclick()
  await button(page, 'Check party').click({ clickCount: 3 })
  await button(page, 'Check party').click()
  await page.keyboard.down('Enter')
  await page.keyboard.down('Enter')
  await page.keyboard.up('Enter')
  await button(page, 'New scene').dblclick()
  await expect(button(page, 'Day 1, 01:00')).toBeVisible()
  await expectSanity(page, 'Tobren', 86)

  await button(page, 'Add character').dblclick({ delay: 100 })
  await expect(page.getByRole('dialog').getByLabel('Name')).toBeFocused()
  await page.keyboard.type('Mirela Voss')
  await page
    .getByRole('dialog')
    .getByLabel('Name')
    .dblclick({ position: { x: 20, y: 12 } })
  await page.keyboard.type('Oda')
  await expect(page.getByRole('dialog').getByLabel('Name')).toHaveValue(/^Oda ?Voss$/)
})

test('dice are asked for once, however quickly the check is repeated', async ({ app, page }) => {
  await seat(app, page, TOBREN)
  await page.getByLabel('Players roll').check()
  await page.getByLabel('Loss').fill('1/1d6')
  await button(page, 'Check party').evaluate((check: HTMLElement) => (check.click(), check.click()))
  await button(page, 'Cancel').click()
  await expect(page.getByRole('dialog')).toHaveCount(0)
})
