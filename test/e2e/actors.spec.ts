import type { Page } from '@playwright/test'
import { expect, test } from './app'
import { button, card, expectSanity, seat } from './seat'

/** Opens a form from the command bar, and gives it the files. */
async function offer(page: Page, form: string, ...files: string[]) {
  await button(page, 'Command bar').click()
  await page.getByRole('combobox', { name: 'Command' }).fill(form)
  await page.getByRole('option', { name: form }).first().click()
  const chooser = page.waitForEvent('filechooser')
  await page.getByRole('button', { name: /^Choose (a file|files)/ }).click()
  await (await chooser).setFiles(files.map((file) => `test/fixtures/import/${file}`))
  return page.getByRole('dialog')
}

test('investigators and a creature are imported', async ({ app, page }) => {
  await seat(app, page, [{ name: 'Ada', percentile: { pow: 60, int: 70 } }], ['percentile'])
  const party = await offer(page, 'Import a party', 'coc7-investigator.json', 'dholes-house.json')
  await expect(party).toContainText('The bout that is under way in Foundry is left out.')
  await button(page, 'Add 2 characters').click()
  await expectSanity(page, 'Edith Crane', 52)
  await expect(card(page, 'Edith Crane')).toContainText('Wells, cisterns')

  await expect(await offer(page, 'Import horrors', 'coc7-creature.json')).toContainText('1/1d8')
  await expect(page.getByText('These are')).toBeHidden()
  await button(page, 'Import 1 horror').click()
  await expect(page.getByText('Imported 1 horror.').first()).toBeVisible()

  await page.goto(app.playersUrl)
  await expect(page.locator('img')).toHaveJSProperty('naturalWidth', 1)
})

test('an agent and a creature are imported', async ({ app, page }) => {
  await seat(app, page, [{ name: 'Dell', bonds: { pow: 14, cha: 9 } }], ['bonds'])
  await expect(await offer(page, 'Import a party', 'deltagreen-agent.json')).toContainText('Sam 12; Sam 4')
  await button(page, 'Add 1 character').click()
  await expectSanity(page, 'Noor Haddad', 38)
  await expect(card(page, 'Noor Haddad')).toContainText('Insomnia')

  await expect(await offer(page, 'Import horrors', 'deltagreen-creature.json')).toContainText('1/1d6')
  await button(page, 'Import 1 horror').click()
  await expect(page.getByText('Imported 1 horror.').first()).toBeVisible()
})
