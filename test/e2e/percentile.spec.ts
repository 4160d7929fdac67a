import { expect, expectAccessible, test } from './app'
import { choose } from './menu'
import { checkParty } from './party'
import { button, latest } from './seat'

test('a pasted tome brings its gains and rating', async ({ app, page }) => {
  await app.call('campaigns.create', {
    name: 'Harrow Deep',
    rulesets: ['percentile'],
    party: [{ name: 'Edith', percentile: { pow: 60, int: 70 } }],
  })
  await page.goto(app.url)
  const dialog = await choose(page, 'Party', 'New horror')
  await dialog.getByLabel('Loss', { exact: true }).evaluate((field) => {
    const clipboardData = new DataTransfer()
    clipboardData.setData('text/plain', 'The Daybook\nSanity Loss: 1D8\nMythos: +3/+7\nMythos Rating: 30')
    field.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }))
  })
  await expect(dialog.getByLabel('Loss', { exact: true })).toHaveValue(/^1d8$/i)
  await expect(dialog.getByLabel('Initial gain')).toHaveValue('3')
  await expect(dialog.getByLabel('Full gain')).toHaveValue('7')
  await expect(dialog.getByLabel('Mythos rating')).toHaveValue('30')
})

test('an evening of Percentile Sanity, and a stay in care', async ({ app, page }) => {
  await page.goto(app.url)
  await button(page, 'New campaign').click()
  const dialog = page.getByRole('dialog')
  await dialog.getByLabel('Name', { exact: true }).fill('Harrow Deep')
  await dialog.getByRole('radio', { name: /^Percentile Sanity/ }).check()
  await button(page, 'Create').click()

  await page
    .getByRole('button', { name: /^Add (a )?character/ })
    .first()
    .click()
  await dialog.getByLabel('Name', { exact: true }).fill('Edith')
  await dialog.getByLabel('POW').fill('60')
  await dialog.getByLabel('Key connection').fill('Her sister')
  await dialog.getByLabel('INT', { exact: true }).fill('0')
  await page.keyboard.press('Enter')
  await expect(dialog).toContainText('INT must be a whole number from 1 to 200.')
  await dialog.getByLabel('INT', { exact: true }).fill('100')
  await page.keyboard.press('Enter')
  await button(page, 'Done').click()

  await checkParty(page, '5 mythos')
  await expect(page.getByLabel('Mythos', { exact: true })).toBeChecked()
  await expect(latest(page)).toContainText('temporarily insane')
  await expect(latest(page)).toContainText('gains 5 Mythos')
  await expect(page.getByRole('article')).toContainText('5 of 12')
  await expectAccessible(page)
  await choose(page, 'Edith', 'Safe rest')
  await expect(page.getByRole('article')).toContainText('0 of 11')
  await checkParty(page, '11')
  await expect(latest(page)).toContainText('indefinitely insane')

  await choose(page, 'Edith', 'Months of care')
  await dialog.getByLabel('Months', { exact: true }).fill('500')
  await expect(dialog).toContainText('from 1 to 120')
  await dialog.getByLabel('Months', { exact: true }).fill('3')
  await button(page, 'Begin care').click()
  await expect(page.getByRole('table', { name: 'Month by month' }).getByRole('row')).toHaveCount(4)
})
