import type { Page } from '@playwright/test'
import { expect, expectAccessible, test } from './app'
import { button, card, expectSanity, latest, seat } from './seat'

const PAIR = [
  { name: 'Tobren', wisdom: 10 },
  { name: 'Mirela', wisdom: 16 },
]

async function change(page: Page, item: string) {
  await button(page, 'Change Tobren’s result').click()
  await page.getByRole('menuitem', { name: item }).click()
}

test('real dice are asked for as the rules reach them', async ({ app, page }) => {
  await seat(app, page, PAIR)
  await page.getByLabel('Players roll').check()
  await page.getByLabel('Loss').fill('1/1d4')
  const dialog = page.getByRole('dialog')
  const tobrens = dialog.getByLabel(/Tobren: Sanity check/)

  await button(page, 'Check party').click()
  await tobrens.fill('99')
  await page.keyboard.press('Enter')
  await expect(dialog.getByLabel('Tobren: Loss')).toBeFocused()
  await page.keyboard.press('Escape')
  await expect(latest(page)).not.toContainText('Sanity check')
  await expectSanity(page, 'Tobren', 50)

  await button(page, 'Check party').click()
  await expect(tobrens).toBeFocused()
  await page.keyboard.type('00')
  await expect(tobrens).toHaveAccessibleDescription('Read as 100.')
  await page.keyboard.press('Tab')
  await page.keyboard.type('p')
  await expectAccessible(page)
  await page.keyboard.press('Enter')

  await expect(dialog.getByLabel('Tobren: Loss')).toBeFocused()
  await page.keyboard.type('23\n')
  await expect(dialog.getByLabel('Tobren: Loss')).toHaveAccessibleDescription(/1 to 4/)
  await dialog.getByLabel('Tobren: Loss').fill('3')
  await page.keyboard.press('Enter')
  await expectSanity(page, 'Tobren', 47)
  await expectSanity(page, 'Mirela', 79)
  await expect(latest(page)).toContainText('Tobren fails (100 against 50)')
})

test('the latest result can be changed, and all that follows comes out right', async ({ app, page }) => {
  const { ids, play } = await seat(app, page, PAIR)
  const [who] = ids
  await play({ type: 'check', who: [who], loss: '4' })
  await play({ type: 'check', who: [who], loss: '1/1d10' }, [
    [who, 'check', '1d100', 77],
    [who, 'loss', '1d10', 6],
    [who, 'shock', '1d100', 90],
    [who, 'kind', '1d100', 10],
    [who, 'shortEffect', '1d100', 35],
    [who, 'disorder', '1d100', 1],
  ])
  const tobren = card(page, 'Tobren')
  await expect(tobren).toContainText('Anxiety disorder')

  await change(page, 'Choose the form…')
  await page.getByLabel('Sleep disorder').and(page.getByRole('radio')).check()
  await expectAccessible(page)
  await button(page, 'Choose').click()
  await button(page, 'Reveal Sleep disorder to the players').click()
  await expect(button(page, 'Hide Sleep disorder from the players')).toBeVisible()

  await change(page, 'Veto the indefinite insanity')
  await expect(tobren).not.toContainText('disorder')
  await change(page, 'Allow the indefinite insanity')
  await button(page, 'That was over an hour ago').click()
  await expect(tobren).toContainText('6 of 10')
  await expect(tobren).not.toContainText('disorder')
  await expect(tobren).toContainText('Fleeing')

  await change(page, 'Halve the loss')
  await expectSanity(page, 'Tobren', 43)
  await expect(tobren).not.toContainText('Fleeing')
  await change(page, 'Set the loss…')
  await page.getByLabel('Points lost', { exact: true }).fill('2')
  await page.keyboard.press('Enter')
  await expectSanity(page, 'Tobren', 44)
  await change(page, 'Back to the loss as rolled')
  await expectSanity(page, 'Tobren', 40)

  await latest(page).getByRole('button', { name: 'Show the dice' }).click()
  await button(page, 'Sanity check 77').click()
  await page.keyboard.type('5\n')
  await expectSanity(page, 'Tobren', 45)
  await latest(page).getByRole('button', { name: 'Read the rule' }).first().click()
  await expect(button(page, 'Rules')).toHaveAttribute('aria-current', 'page')
  await page.goBack()
  await expectSanity(page, 'Tobren', 45)
})
