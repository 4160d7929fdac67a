import { expect, type Page } from '@playwright/test'

/** One character with 70 Sanity: the least that a test of a host needs. */
export const SMALL_CAMPAIGN = { name: 'Fog', party: [{ name: 'Tobren', wisdom: 14 }] }

export async function checkParty(page: Page, loss: string) {
  await page.getByLabel('Loss', { exact: true }).fill(loss)
  await page.getByRole('button', { name: 'Check party' }).click()
}

export async function runFromBar(page: Page, action: string) {
  await page.keyboard.press('ControlOrMeta+k')
  await page.getByRole('dialog').getByRole('combobox').fill(action)
  await expect(page.getByRole('dialog').getByRole('status')).toContainText(action)
  await page.keyboard.press('Enter')
}

export async function saveSummaryAsPdf(page: Page) {
  await runFromBar(page, 'Campaign summary')
  await expect(page.getByRole('heading', { level: 1, name: /Fog|campaign/i })).toBeVisible()
  await page.getByRole('button', { name: 'Save as PDF' }).click()
}
