import type { BrowserContext } from '@playwright/test'
import { phoneOf } from '../../src/main/phones/seats'
import type { Gm } from '../support/phones'

/** Options for a browser context of its own, since each phone keeps its own token. */
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true }

/** Opens the phone's page, asks for a seat, and has the GM let it in as the characters `who`. */
export async function seatPhone(context: BrowserContext, gm: Gm, url: string, who: string[]) {
  const page = await context.newPage()
  await page.goto(url)
  await page.getByRole('button', { name: /Someone else|Ask the GM for a seat/ }).click()
  await page.getByText('Waiting for the GM').waitFor()
  const token = await page.evaluate(() => localStorage.getItem('wits-end-token'))
  await gm('phones.seat', { phone: phoneOf(token!), who })
  await page.getByRole('heading', { name: 'Your seat' }).waitFor()
  return page
}
