import { expect, type Page } from '@playwright/test'

/** One character with 70 Sanity: the least that a test of a host needs. */
export const SMALL_CAMPAIGN = { name: 'Fog', party: [{ name: 'Tobren', wisdom: 14 }] }

export async function checkParty(page: Page, loss: string) {
  await page.getByLabel('Loss', { exact: true }).fill(loss)
  await page.getByRole('button', { name: 'Check party' }).click()
}

export function sanityMeter(page: Page) {
  return page.getByRole('meter', { name: /Sanity/ }).first()
}

export async function expectSanity(page: Page, score: number) {
  await expect(sanityMeter(page)).toHaveAttribute('aria-valuenow', String(score))
}
