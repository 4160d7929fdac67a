import type { Page } from '@playwright/test'
import { expect, test, type App } from './app'
import { checkParty, SMALL_CAMPAIGN } from './party'
import { expectSanity } from './seat'

const sessionNotes = async (app: App) => (await app.call('notes.read', { about: 'session', id: 1 })).notes

async function openNotes(app: App, page: Page) {
  const { id } = await app.call('campaigns.create', SMALL_CAMPAIGN)
  await page.goto(app.url)
  await checkParty(page, '1')
  await page.getByRole('button', { name: /notes/i }).first().click()
  return { id, notes: page.getByRole('dialog').getByLabel('Notes') }
}

test('notes are saved as they are typed, and a refused text keeps its dialog', async ({ app, page }) => {
  const { notes } = await openNotes(app, page)
  await notes.pressSequentially('The well ')
  await expect.poll(() => sessionNotes(app)).toBe('The well')
  await notes.pressSequentially('sings')
  await expect.poll(() => sessionNotes(app)).toBe('The well sings')

  await notes.fill('x'.repeat(20_500))
  await page.getByRole('button', { name: 'Done' }).click()
  await expect(page.getByRole('alert')).toContainText('at most 20,000')
  await page.keyboard.press('Escape')
  await expect(notes).toHaveValue('x'.repeat(20_500))
  await page.getByRole('button', { name: 'Discard my changes' }).click()
  await expect(notes).toHaveValue('The well sings')

  await notes.fill('Last words')
  await page.keyboard.press('Escape')
  await expect(notes).toBeHidden()
  expect(await sessionNotes(app)).toBe('Last words')
})

test('notes changed in another window are shown, and never overwritten', async ({ app, page }) => {
  const { notes } = await openNotes(app, page)
  const elsewhere = (notes: string) => app.call('play.annotate', { about: 'session', id: 1, notes })
  await elsewhere('Fog.')
  await expect(notes).toHaveValue('Fog.')

  await notes.fill('x'.repeat(20_500))
  await elsewhere('Fog. Bells.')
  await notes.fill('Fog. Crows.')
  await page.getByRole('button', { name: 'Keep both' }).click()
  await expect.poll(() => sessionNotes(app)).toBe('Fog. Bells.\n\nCrows.')
})

test('text that cannot be saved as the campaign changes is handed back', async ({ app, page }) => {
  const { notes } = await openNotes(app, page)
  await notes.fill('x'.repeat(20_500))
  await app.call('campaigns.create', { ...SMALL_CAMPAIGN, name: 'Other' })
  const rescue = page.getByRole('dialog', { name: 'This text was not saved' })
  await expect(rescue.getByLabel('Notes')).toHaveValue('x'.repeat(20_500))
  expect(await sessionNotes(app)).toBeUndefined()
})

test('a typist cut off by a change of campaign plays nothing in the next', async ({ app, page }) => {
  const { id, notes } = await openNotes(app, page)
  await notes.fill('The well')
  await app.call('campaigns.create', { ...SMALL_CAMPAIGN, name: 'Other' })
  const notice = page.getByRole('dialog', { name: 'closed as you typed' })
  await expect(notice.getByLabel('Notes')).toBeFocused()
  await expect(notice).toContainText('is saved in it')
  await page.keyboard.type(' sings at dusk')
  await expect(page.getByRole('dialog')).toHaveCount(1)
  expect(await sessionNotes(app)).toBeUndefined()
  await app.call('campaigns.open', { id })
  expect(await sessionNotes(app)).toBe('The well')
})

test('what was typed in a form is handed back if the campaign changes, and not if it is cancelled', async ({
  app,
  page,
}) => {
  await app.call('campaigns.create', SMALL_CAMPAIGN)
  await page.goto(app.url)
  for (const text of ['Never mind', 'The portrait blinks']) {
    await page.keyboard.press('Escape')
    await page
      .getByRole('button', { name: /^Actions for/ })
      .first()
      .click()
    await page.getByRole('menuitem', { name: 'Whisper' }).click()
    await page.getByLabel('A line').fill(text)
  }
  await app.call('campaigns.create', { ...SMALL_CAMPAIGN, name: 'Other' })
  const rescue = page.getByRole('dialog', { name: 'This text was not saved' }).getByRole('textbox')
  await expect(rescue).toHaveValue('The portrait blinks')
  await expect(rescue).toBeFocused()
})

test('the display keeps its screen awake', async ({ app, page }) => {
  await page.addInitScript(`navigator.wakeLock.request = async (type) => (window.locked = type)`)
  await page.goto(app.playersUrl)
  await expect.poll(() => page.evaluate('window.locked')).toBe('screen')
})

test('the bars carry nothing into another campaign', async ({ app, page }) => {
  await app.call('campaigns.create', SMALL_CAMPAIGN)
  await page.goto(app.url)
  const loss = page.getByLabel('Loss', { exact: true })
  await loss.fill('1/1d6')
  await app.call('campaigns.create', { ...SMALL_CAMPAIGN, name: 'Other' })
  await expect(loss).toHaveValue('')
  await checkParty(page, '2')
  await expectSanity(page, 'Tobren', 68)
})

test('a line that goes silent is noticed, plays nothing late, and comes back', async ({
  app,
  page,
  context,
}) => {
  test.skip(process.platform === 'win32', 'Windows cannot suspend a process by a signal.')
  await app.call('campaigns.create', SMALL_CAMPAIGN)
  const [display, settings] = [await context.newPage(), await context.newPage()]
  await display.goto(app.playersUrl)
  await settings.goto(app.url)
  await settings.getByRole('navigation').getByText('Settings').click()
  await page.goto(app.url)
  await checkParty(page, '2')
  await expectSanity(page, 'Tobren', 68)
  const seat = display.getByText('Tobren').first()
  await expect(seat).toBeVisible()
  await expect(settings.getByLabel('The app', { exact: true })).toBeChecked()

  const stopped = page.getByRole('alert').filter({ hasText: 'has stopped' })
  process.kill(app.pid, 'SIGSTOP')
  try {
    await checkParty(page, '3')
    await expect(stopped).toBeVisible({ timeout: 10_000 })
    await expect(seat).toBeHidden()
    await expect(settings.getByRole('alert')).toBeVisible()
    await settings.getByLabel('The players', { exact: true }).click()
    await expect(settings.getByLabel('The app', { exact: true })).toBeChecked()
    await settings.getByLabel('Notes').fill('Typed in the dark')
    await expect(settings.getByRole('button', { name: 'Discard my changes' })).toBeVisible()
  } finally {
    process.kill(app.pid, 'SIGCONT')
  }

  await expect(stopped).toBeHidden()
  await expect(seat).toBeVisible()
  await expectSanity(page, 'Tobren', 68)
  await expect(settings.getByRole('alert')).toHaveCount(0)
  await settings.reload()
  await settings.getByRole('navigation').getByText('Settings').click()
  await expect(settings.getByLabel('Notes')).toHaveValue('Typed in the dark')
})
