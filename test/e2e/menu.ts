import type { Page } from '@playwright/test'
import { button } from './seat'

/** Chooses from a character's menu, or from the party's, and gives the dialog that may have opened. */
export async function choose(page: Page, who: string, item: string) {
  await button(page, who === 'Party' ? who : `Actions for ${who}`).click()
  await page.getByRole('menuitem', { name: item }).click()
  return page.getByRole('dialog')
}
