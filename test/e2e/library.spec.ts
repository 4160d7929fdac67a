import { readFileSync } from 'node:fs'
import type { Page } from '@playwright/test'
import { expect, expectAccessible, test } from './app'

test.use({ demo: true })

const STAT_BLOCK = 'Bog mother CR 7\nLarge undead\nBite 1d8+4 (19/20)\nSanity loss: 1/1D10\nSpells 3/day'

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true })
const openLibrary = (page: Page) => page.getByRole('navigation').getByText('Horrors').click()

async function run(page: Page, action: string) {
  await button(page, 'Command bar').click()
  await page.getByRole('combobox', { name: 'Command' }).fill(action)
  await page.getByRole('option', { name: action }).first().click()
}

async function choose(page: Page, ...files: string[]) {
  const chooser = page.waitForEvent('filechooser')
  await page.getByRole('button', { name: /^Choose/ }).click()
  expect(await (await chooser).element().getAttribute('accept')).toContain('.json')
  await (await chooser).setFiles(files.map((file) => `test/fixtures/import/${file}`))
}

test('a pasted stat block becomes a button on the play screen', async ({ app, page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write'])
  await page.goto(app.url)
  await openLibrary(page)
  await button(page, 'New horror').click()
  await page.getByLabel('Name', { exact: true }).fill('Ghoul')
  await button(page, 'Save').click()
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('There is no loss')
  await button(page, 'Use 1/1d6').click()
  await expect(page.getByText('Reads as 1/1d6.')).toBeVisible()
  await page.getByLabel('Name', { exact: true }).clear()

  for (const block of ['Mite\nTiny fey', STAT_BLOCK]) {
    await page.evaluate((text) => navigator.clipboard.writeText(text), block)
    await page.getByLabel('Name', { exact: true }).press('ControlOrMeta+v')
    await expect(page.getByLabel('Notes')).toHaveValue(block)
  }
  await expect(page.getByText('Reads as 1/1d10.')).toBeVisible()
  await expect(page.getByLabel('Name', { exact: true })).toHaveValue('Bog mother')
  await expect(page.getByLabel('Size')).toHaveValue('Large')
  await page.getByLabel('Pin to the play screen').check()
  await expectAccessible(page)
  await button(page, 'Save').click()

  await page.getByRole('navigation').getByText('Play', { exact: true }).click()
  await page.getByRole('group', { name: 'Pinned horrors' }).getByText('Bog mother').click()
  await expect(page.getByRole('region', { name: 'Log' }).getByText('Bog mother')).toBeVisible()

  await button(page, 'Face a horror…').click()
  await expect(page.getByRole('dialog').getByRole('option').first()).toBeVisible()
  await expectAccessible(page)
  await page.keyboard.type('butch\n')
  await expect(page.getByRole('region', { name: 'Log' }).getByText('A butchered animal')).toBeVisible()
})

test('a file dropped on the import form is read', async ({ app, page }) => {
  await page.goto(app.url)
  await run(page, 'Import a party')
  const dataTransfer = await page.evaluateHandle(() => {
    const dragged = new DataTransfer()
    dragged.items.add(new File(['Name;WIS\nAnsa;14'], 'party.csv'))
    return dragged
  })
  await page.getByRole('dialog', { name: 'Import a party' }).dispatchEvent('drop', { dataTransfer })
  await button(page, 'Add 1 character').click()
  await expect(page.getByRole('article', { name: 'Ansa' })).toContainText('70')
})

test('the preview follows the encoding, the tab and edits to pasted rows', async ({ app, page }) => {
  await page.goto(app.url)
  await run(page, 'Import a party')
  await choose(page, 'party-shift-jis.csv')
  await expect(page.getByText(/is not in Unicode/)).toBeVisible()
  await page.getByLabel('Encoding').selectOption('shift_jis')
  await expect(page.getByLabel('Add ソウタ')).toBeChecked()
  await choose(page, 'party.xlsx')
  await page.getByLabel('Tab', { exact: true }).selectOption('Retired')
  await expect(button(page, 'Add 1 character')).toBeVisible()

  const pasted = page.getByLabel('Or paste rows')
  await pasted.fill('Name,WIS\nAl,9\nBo,9')
  await page.getByLabel('Add Al').uncheck()
  await page.getByLabel('Heal bonus of Bo').fill('7')
  await pasted.fill('Name,WIS\nCy,9\nAl,9\nBo,9')
  await expect(page.getByLabel('Add Cy')).toBeChecked()
  await pasted.fill('Name,WIS\nCy,9\nAl,9\nBob,9')
  await expect(page.getByLabel('Heal bonus of Bob')).toHaveValue('7')
  await expect(page.getByLabel('Add Al')).not.toBeChecked()
})

test('horrors are imported, deleted, taken back and exported', async ({ app, page }) => {
  await page.goto(app.url)
  await openLibrary(page)
  await button(page, 'Import…').click()
  await choose(page, 'horrors.csv')
  await expect(page.getByRole('row', { name: /Ledger of Names/ })).toContainText('1d6, no check')
  await button(page, 'Import 3 horrors').click()

  await page.getByLabel('Search the library').fill('heard before')
  await expect(page.getByText('1 horror', { exact: true })).toBeVisible()
  await expectAccessible(page)
  await button(page, 'Delete Drowned choir').click()
  await expect(page.getByText('No horror matches')).toBeVisible()
  await button(page, 'Take it back').last().click()
  await expect(button(page, 'Drowned choir')).toBeVisible()

  const download = page.waitForEvent('download')
  await button(page, 'Export CSV').click()
  expect(readFileSync(await (await download).path(), 'utf8')).toContain('Drowned choir,1/1d8,creature')
})

test('a party is imported from pasted rows and from Foundry, as one undo', async ({ app, page }) => {
  await page.goto(app.url)
  await expect(page.getByRole('meter').first()).toBeVisible()
  await run(page, 'Import a party')
  await page.getByLabel('Or paste rows').fill('<b>Al\t14\nBo\tlow')
  await page.getByLabel('Column A').selectOption('Name')
  await page.getByLabel('Column B').selectOption('Wisdom')
  await expect(page.getByRole('row', { name: /Row 2/ })).toContainText(
    'Column B: “low” is not a whole number.',
  )
  await expect(page.getByRole('row', { name: /Row 1/ })).toContainText('<b>Al')
  await expectAccessible(page)

  const meters = page.getByRole('meter', { name: /Sanity/, includeHidden: true })
  const before = await meters.count()
  await choose(page, 'foundry-d35e.json', 'foundry-old-root.json')
  await page.getByLabel('Heal bonus of Mirela Voss').clear()
  await expect(page.getByText(/Type a Heal bonus for Mirela Voss/)).toBeVisible()
  await page.getByLabel('Heal bonus of Mirela Voss').fill('500')
  await expect(page.getByRole('row', { name: /Mirela/ })).toContainText('The Heal bonus must be')
  await page.getByLabel('Heal bonus of Mirela Voss').fill('12')
  await button(page, 'Add 2 characters').click()
  await expect(meters).toHaveCount(before + 2)
  await button(page, 'Undo').click()
  await expect(meters).toHaveCount(before)
})
