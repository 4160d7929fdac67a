import { readFileSync } from 'node:fs'
import { expect, expectAccessible, test } from './app'

const PNG = readFileSync('resources/icon.png')

test('an offer to take a whisper back does not follow the GM into another campaign', async ({
  app,
  page,
}) => {
  await app.call('campaigns.create', { name: 'Fog', party: [{ name: 'Tobren', wisdom: 12 }] })
  await page.goto(app.url)
  await page.getByRole('button', { name: 'Command bar' }).click()
  await page.getByRole('combobox').fill('whisper tobren the portrait blinks')
  await page.keyboard.press('Enter')
  const offer = page.getByRole('button', { name: 'Take it back' })
  await expect(offer).toBeVisible()
  await app.call('campaigns.create', { name: 'Marsh' })
  await expect(page.getByRole('button', { name: 'Marsh' })).toBeVisible()
  expect(await offer.count()).toBe(0)
})

test('the GM tells one player what the others must not hear', async ({ app, page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write'])
  const copied = () => page.evaluate(() => navigator.clipboard.readText())
  const party = ['Tobren', 'Mirela'].map((name) => ({ name, wisdom: 12, sanity: 47 }))
  await app.call('campaigns.create', { name: 'Fog', party })
  await app.call('play.act', { command: { type: 'impose', who: '0c0', kind: 'indefinite', effect: 'mood' } })
  await app.call('play.act', { command: { type: 'check', who: ['0c0'], loss: '4', cause: 'The choir' } })
  await page.goto(app.url)
  const dialog = page.getByRole('dialog')
  async function fromCard(item: string) {
    await page.getByRole('button', { name: 'Actions for Tobren' }).click()
    await page.getByRole('menuitem', { name: item }).click()
  }

  await page
    .getByRole('region', { name: 'Latest result' })
    .getByRole('button', { name: 'Copy or whisper' })
    .click()
  await page.getByRole('menuitem', { name: 'Copy for the players' }).click()
  await expect.poll(copied).toBe('Tobren grows uneasy.')

  await page.keyboard.press('ControlOrMeta+k')
  await dialog.getByRole('combobox').fill('whisper tobren the portrait blinks, twice')
  await expect(dialog.getByRole('status')).toContainText('Whisper to Tobren')
  await page.keyboard.press('Enter')
  await page.getByRole('button', { name: 'Tobren has not yet read your whisper' }).click()

  const chooser = page.waitForEvent('filechooser')
  await dialog.getByRole('button', { name: 'Add a picture' }).click()
  await (await chooser).setFiles({ name: 'sign.png', mimeType: 'image/png', buffer: PNG })
  await expect(dialog.getByRole('img', { name: 'What you chose' })).toBeVisible()
  await expectAccessible(page)
  await dialog.getByRole('button', { name: 'Whisper', exact: true }).click()

  await fromCard('Slip and secrets')
  const slip = dialog.getByRole('region', { name: 'The slip' })
  await expect(slip.getByRole('img')).toHaveJSProperty('naturalWidth', PNG.readUInt32BE(16))
  await expect(slip).not.toContainText('Mood')
  await dialog.getByLabel('Tell them: Mood').check()
  await expect(slip).toContainText('Mood')
  await expectAccessible(page)
  await dialog.getByRole('button', { name: 'Copy the slip' }).click()
  await expect.poll(copied).toMatch(/^Tobren\n.*the portrait blinks, twice.*• Mood/s)

  await dialog.getByRole('button', { name: 'Print the slip' }).click()
  await expect(page.getByRole('article', { name: 'Preview' })).toContainText('For one player only')
})
