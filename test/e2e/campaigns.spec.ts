import { appendFileSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Page } from '@playwright/test'
import { expect, expectAccessible, test, type App } from './app'

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true })
const rows = (page: Page) => page.getByRole('tabpanel').getByRole('listitem')
const showCampaigns = (page: Page) => page.getByTitle('All campaigns').click()

async function choose(page: Page, campaign: string, item: string) {
  await button(page, `More for ${campaign}`).click()
  await page.getByRole('menuitem', { name: item }).click()
}

async function pick(page: Page, file: Parameters<Page['setInputFiles']>[1]) {
  const chooser = page.waitForEvent('filechooser')
  await button(page, 'Import a campaign').click()
  await (await chooser).setFiles(file)
}

/** A campaign in which Tobren, and then Mirela, joined. Gives its journal's path. */
async function found(app: App) {
  const { id } = await app.call('campaigns.create', {
    name: 'Saltmarsh',
    party: [{ name: 'Tobren', wisdom: 12 }],
  })
  await app.call('play.act', { command: { type: 'join', party: [{ name: 'Mirela', wisdom: 14 }] } })
  return join(app.dataDir, 'campaigns', id, 'journal.jsonl')
}

test('the first launch offers a new campaign, which asks for its system, or the sample', async ({
  page,
  app,
}) => {
  await page.goto(app.url)
  await expect(button(page, 'Open the sample')).toBeVisible()
  await expectAccessible(page)

  await button(page, 'New campaign').click()
  await button(page, 'Create').click()
  await expect(page.getByLabel('Name', { exact: true })).toHaveAccessibleDescription(/cannot be empty/)
  await expectAccessible(page)
  await page.getByRole('radio', { name: /^Record gauges/ }).check()
  await page.getByLabel('Name', { exact: true }).fill('<img src=x>')
  await page.keyboard.press('Enter')
  await expect(page).toHaveTitle('<img src=x> · Wits End')

  await showCampaigns(page)
  await expect(rows(page)).toHaveText(/<img src=x>.*Record gauges/s)
  await button(page, 'Open the sample').click()
  await expect(page.getByRole('meter', { name: /Sanity/ }).first()).toBeVisible()
})

test('a campaign is renamed, duplicated, archived, binned, put back and deleted', async ({ page, app }) => {
  await found(app)
  await page.goto(app.url)
  await showCampaigns(page)
  await expect(rows(page)).toContainText('Tobren and Mirela')

  await choose(page, 'Saltmarsh', 'Rename')
  await page.getByLabel('Name', { exact: true }).fill('Ashfall')
  await page.keyboard.press('Enter')
  await choose(page, 'Ashfall', 'Duplicate')
  await expect(rows(page)).toHaveCount(2)
  await expectAccessible(page)

  await choose(page, 'Ashfall', 'Move to the bin')
  await expect(page).toHaveTitle('Wits End')
  await choose(page, 'Ashfall (copy)', 'Archive')
  await expect(page.getByText('No campaign is under way')).toBeVisible()
  await page.getByRole('tab', { name: 'Archived (1)' }).click()
  await choose(page, 'Ashfall (copy)', 'Move to the bin')
  await page.getByRole('tab', { name: 'Bin (2)' }).click()
  await button(page, 'Put back Ashfall').click()
  await choose(page, 'Ashfall (copy)', 'Delete for good')
  await button(page, 'Delete for good').click()
  await expect(page.getByText('The bin is empty')).toBeVisible()

  await page.getByRole('tab', { name: 'Current (1)' }).click()
  await button(page, 'Open Ashfall').click()
  await expect(page.getByRole('meter', { name: /Sanity/ })).toHaveCount(2)
})

test('an exported file imports beside the original, and any other file is refused', async ({ page, app }) => {
  await found(app)
  await page.goto(app.url)
  await showCampaigns(page)
  const downloading = page.waitForEvent('download')
  await choose(page, 'Saltmarsh', 'Export to a file')
  const download = await downloading
  expect(download.suggestedFilename()).toBe('Saltmarsh.witsend')

  await pick(page, { name: 'party.csv', mimeType: 'text/csv', buffer: Buffer.from('name,wisdom\n') })
  await expect(page.getByText('That is not a campaign exported from Wits End.')).toBeVisible()
  await pick(page, await download.path())
  await expect(page).toHaveTitle('Saltmarsh (imported) · Wits End')
  await expect(page.getByRole('meter', { name: /Sanity/ })).toHaveCount(2)
})

test('damage is named at launch, and each way back works', async ({ page, app }) => {
  const journal = await found(app)
  await app.stop()
  writeFileSync(journal, readFileSync(journal, 'utf8').replace('Mirela', 'Mirelb'))
  await app.restart()
  await page.goto(app.url)
  await expect(rows(page)).toContainText('damaged at line 4')
  await expectAccessible(page)

  await button(page, 'Recover Saltmarsh').click()
  await expect(page.getByRole('row', { name: /3 changes.*keeps the most/ })).toBeVisible()
  await expectAccessible(page)
  await button(page, 'Keep this part').click()
  await expect(page.getByRole('meter', { name: /Sanity/ })).toHaveCount(1)

  await expect(page.getByText('could not be opened')).toBeHidden()

  await showCampaigns(page)
  await choose(page, 'Saltmarsh', 'Backups')
  await page
    .getByRole('row', { name: /day 1 3 changes Kept when/i })
    .getByRole('button')
    .click()
  await expect(page.getByRole('meter', { name: /Sanity/ })).toHaveCount(2)
})

test('a torn last line is told of until it is dismissed', async ({ page, app }) => {
  const journal = await found(app)
  await app.kill()
  appendFileSync(journal, '{"crc":"12')
  await app.restart()
  await page.goto(app.url)
  await expect(page.getByRole('meter', { name: /Sanity/ })).toHaveCount(2)
  await expect(page.getByText('last line was unfinished')).toBeVisible()
  await button(page, 'Dismiss').click()
  await expect(page.getByText('last line was unfinished')).toBeHidden()
})
