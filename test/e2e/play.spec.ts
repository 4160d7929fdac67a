import { expect, expectAccessible, test } from './app'
import { choose } from './menu'
import { button, card, expectSanity, latest, seat } from './seat'

const PAIR = [
  { name: 'Tobren', wisdom: 10 },
  { name: 'Mirela', wisdom: 16, healRanks: 5, healBonus: 20 },
]

test('a healer entered with ranks alone has that bonus', async ({ app, page }) => {
  await seat(app, page, [])
  await button(page, 'Add character').click()
  for (const [label, value] of Object.entries({ Name: 'Oda', Wisdom: '10', 'Heal ranks': '6' }))
    await page.getByRole('dialog').getByLabel(label).fill(value)
  await button(page, 'Add').click()
  await button(page, 'Done').click()
  await expect((await choose(page, 'Oda', 'Edit')).getByLabel('Heal bonus')).toHaveValue('6')
})

test('a party is typed in without the mouse, checked, and edited', async ({ app, page }) => {
  await seat(app, page, [])
  await button(page, 'Add character').click()
  const dialog = page.getByRole('dialog')
  await expect(dialog.getByLabel('Name')).toBeFocused()

  await page.keyboard.type('Tobren\n')
  await expect(dialog.getByLabel('Wisdom')).toHaveAccessibleDescription(/Wisdom must be a whole number/)
  await expect(dialog.getByLabel('Wisdom')).toBeFocused()
  await expectAccessible(page)
  await page.keyboard.type('10\n')

  const hostile = '<img src=x>'
  for (const name of [hostile, 'Mirela', 'Mirela']) {
    await expect(dialog.getByLabel('Name')).toHaveValue('')
    await page.keyboard.type(name)
    await page.keyboard.press('Tab')
    await page.keyboard.type('14\n')
  }
  await expect(page.getByRole('article')).toHaveCount(4)
  await page.keyboard.press('Escape')

  await page.getByLabel('Loss').fill('2')
  await page.getByRole('button', { name: 'Check party' }).click()
  await expectSanity(page, 'Tobren', 48)
  await expectSanity(page, hostile, 68)
  await expect(latest(page)).toContainText(`${hostile} loses 2`)
  await expect(page.getByRole('status').filter({ hasText: 'Tobren loses 2' })).toHaveCount(1)
  await expect(page.locator('img[src=x]')).toHaveCount(0)

  await button(page, 'Actions for Tobren').click()
  await page.getByRole('menuitem', { name: 'Edit…' }).click()
  await dialog.getByLabel('Level').fill('many')
  await dialog.getByLabel('Current Sanity').fill('40')
  await expect(dialog.getByLabel('Level')).toHaveAccessibleDescription('That is not a number.')
  await dialog.getByLabel('Name').fill('Tobias')
  await page.keyboard.press('Escape')
  await expectSanity(page, 'Tobias', 40)
  await expect(button(page, 'Actions for Tobias')).toBeFocused()

  await page.keyboard.press('1')
  await page.keyboard.press('e')
  await dialog.getByLabel('Wisdom').fill('410')
  await page.keyboard.press('Escape')
  await expect(dialog.getByRole('alert')).toContainText('Wisdom must be a whole number')
  await button(page, 'Put it back').click()
  await expect(dialog.getByLabel('Wisdom')).not.toHaveValue('410')
  await button(page, 'Done').click()
  await expect(dialog).toBeHidden()
})

test('the check bar reads a loss, refuses a bad one, and checks whom it is told', async ({ app, page }) => {
  const { play } = await seat(app, page, PAIR)
  const loss = page.getByLabel('Loss')
  await expect(page.locator(':focus:read-write')).toHaveCount(0)

  await loss.fill('1/')
  await button(page, 'Check party').click()
  await expect(loss).toHaveAccessibleDescription(/A side is missing/)
  await loss.fill('Bite 1d8+2\nSanity loss: 1/1D6 to see it')
  await expect(loss).toHaveAccessibleDescription('Read as 1/1d6')
  await loss.fill('0/1d4 or 1/1d8')
  await button(page, '1/1d8').click()
  await expect(loss).toHaveValue('1/1d8')
  await expectSanity(page, 'Tobren', 50)

  await loss.fill('3')
  await expect(loss).toHaveAccessibleDescription('Read as 3, no check')
  await page.getByLabel('Cause').fill('The ledger')
  await button(page, 'Check Tobren').click()
  await expectSanity(page, 'Tobren', 47)
  await expect(card(page, 'Tobren')).toContainText('3 of 10')
  await button(page, 'Reveal what they saw to the players').click()
  await expect(button(page, 'Hide what they saw from the players')).toBeVisible()

  await page.getByLabel('Select Mirela').check()
  await loss.fill('1')
  await loss.press('Enter')
  await expectSanity(page, 'Mirela', 79)
  await button(page, 'The ledger 3').click()
  await expectSanity(page, 'Mirela', 76)
  await expectSanity(page, 'Tobren', 47)

  await app.call('campaigns.create', { name: 'Another' })
  await play({ type: 'join', party: PAIR })
  await expectSanity(page, 'Mirela', 80)
  await expect(page.getByLabel('Select Mirela')).not.toBeChecked()
})

test('two tabs stay in step, and undo survives a restart', async ({ app, page, context }) => {
  const { ids, play } = await seat(app, page, PAIR)
  for (let minute = 0; minute < 20; minute++) await play({ type: 'advance', seconds: 60 })
  const other = await context.newPage()
  await other.goto(app.url)
  await other.getByLabel('Loss').fill('4')
  await button(other, 'Check party').click()
  await expectSanity(page, 'Tobren', 46)
  await expect(latest(page)).toContainText('Mirela loses 4')
  await play({ type: 'award', who: ids, points: 1 })
  await expectSanity(other, 'Tobren', 47)
  await other.close()

  await app.restart()
  await expect(page.getByRole('alert')).toContainText('Wits End has stopped')
  await page.goto(app.url)
  const undo = page.getByRole('button', { name: 'Undo' })
  await undo.click()
  await expectSanity(page, 'Tobren', 46)
  await undo.click()
  await expectSanity(page, 'Tobren', 50)
  await button(page, 'Redo').click()
  await expect(latest(page)).toContainText('Tobren loses 4')

  await button(page, 'Show earlier').click()
  await expect(page.getByRole('region', { name: 'Log' }).getByText('Tobren joins')).toHaveCount(1)
  await expect(button(page, 'Show earlier')).toBeHidden()
})

test('the slide raises an alarm, warns before time passes, and is stopped in a click', async ({
  app,
  page,
}) => {
  const { ids, play } = await seat(app, page, PAIR)
  await play({ type: 'correct', who: ids[0], sanity: 1 })
  await play({ type: 'check', who: [ids[0]], loss: '2' })
  await expect(card(page, 'Tobren')).toContainText('Sliding: 9 rounds left')
  await button(page, '+ round').click()
  await expectSanity(page, 'Tobren', -2)

  await button(page, 'New scene').click()
  await expect(page.getByRole('dialog')).toContainText('Tobren')
  await expect(button(page, 'Wait')).toBeFocused()
  await page.keyboard.press('Enter')
  await expectSanity(page, 'Tobren', -2)

  await button(page, 'Stabilise').click()
  await expectSanity(page, 'Tobren', 0)
  await expect(card(page, 'Tobren')).toContainText('Stable, but any loss starts the slide')
  await expectAccessible(page)
  await button(page, 'New scene').click()
  await button(page, 'Day 1, 01:00').click()
  await page.getByLabel('Amount', { exact: true }).fill('-3')
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('forwards')
  await page.getByLabel('A later time').check()
  await page.getByLabel('Time', { exact: true }).fill('00:30')
  await button(page, 'Advance').click()
  await expect(button(page, 'Day 2, 00:30')).toBeVisible()
})

test('a session has a title, and a new one asks how much time has passed', async ({ app, page }) => {
  await seat(app, page, PAIR)
  await button(page, 'Start session').click()
  await page.getByLabel('A night').check()
  await button(page, 'Begin').click()
  await button(page, 'Session title and notes').click()
  await page.getByLabel('Title', { exact: true }).fill('The well')
  await button(page, 'Done').click()
  await expect(page.getByRole('heading', { name: 'Session 1 The well' })).toBeVisible()

  await button(page, 'End session').click()
  await page.getByLabel('Loss').fill('1')
  await button(page, 'Check party').click()
  await expect(latest(page)).toContainText('How much time passed')
  await button(page, 'A day').click()
  await expect(button(page, 'Day 2, 08:00')).toBeVisible()
  await expect(latest(page)).not.toContainText('How much time passed')
  await expectSanity(page, 'Tobren', 49)
})

test('a Fudge campaign shows nothing of d20', async ({ app, page }) => {
  await seat(app, page, [{ name: 'Ysolde' }], ['gauges'])
  await button(page, 'Actions for Ysolde').click()
  await expect(page.getByRole('menu')).not.toContainText(/Wisdom|Heal|Sanity check/)
  await page.keyboard.press('Escape')
  await button(page, 'Add character').click()
  await page.getByRole('dialog').getByLabel('Name').fill('Harl')
  await expect(page.locator('body')).not.toContainText(/Wisdom|d%|Loss|Heal/)
  await page.keyboard.press('Enter')
  await expect(page.getByRole('article')).toHaveCount(2)
})

test.describe('the sample', () => {
  test.use({ demo: true })

  test('fits the screen, and is accessible in both themes', async ({ app, page }) => {
    await page.goto(app.url)
    await page.getByLabel('Loss').fill('0/1')
    await button(page, 'Check party').click()
    await expect(latest(page)).toContainText('Sanity check 0/1')
    for (const character of await page.getByRole('article').all())
      await expect(character).toBeInViewport({ ratio: 1 })

    await expect(page.getByTitle(/^Change .* result$/).last()).toBeInViewport({ ratio: 1 })

    for (const theme of ['paper', 'dark'] as const) {
      await app.call('settings.change', { theme })
      await expect(page.locator('html')).toHaveAttribute('data-theme', theme)
      await expectAccessible(page)
    }
    await page.setViewportSize({ width: 640, height: 720 })
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(640)
  })
})
