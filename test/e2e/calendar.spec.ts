import { expect, test } from './app'
import { choose } from './menu'
import { button, card, latest, seat } from './seat'

test('a dated campaign: a fight, a death, and next week’s roll call', async ({ app, page }) => {
  const party = ['Ada', 'Bram', 'Quill', 'Osk'].map((name) => ({ name, wisdom: 14 }))
  const { ids, play } = await seat(app, page, party)
  const [ada, bram] = ids
  const dialog = page.getByRole('dialog')

  await button(page, 'Settings').click()
  await button(page, 'Calendar…').click()
  await dialog.getByText('Real dates').click()
  await dialog.getByLabel('Day', { exact: true }).fill('31')
  await dialog.getByLabel('Month', { exact: true }).selectOption('February')
  await dialog.getByLabel('Year', { exact: true }).fill('1923')
  await button(page, 'Save').click()
  await expect(dialog).toContainText('February 1923 has 28 days.')
  await dialog.getByLabel('Day', { exact: true }).fill('14')
  await dialog.getByLabel('Month', { exact: true }).selectOption('October')
  await button(page, 'Save').click()
  await expect(page.getByText('In the story it is Sunday 14 October 1923.')).toBeVisible()
  await button(page, 'Play').click()

  await play({ type: 'start-session' })
  await play({ type: 'impose', who: bram, kind: 'indefinite', effect: 'mood', seconds: 6 * 86_400 })
  await play({ type: 'impose', who: ada, kind: 'short', effect: 'faint', seconds: 600 })
  await expect(card(page, 'Bram')).toContainText('until 20 October')
  await button(page, 'Wake').click()
  await expect(card(page, 'Ada')).toContainText('Shaken')
  await expect(button(page, 'Wake')).toBeHidden()
  for (let round = 0; round < 15; round++) await play({ type: 'advance', seconds: 6 })
  await expect(page.getByText('Round 16')).toBeVisible()
  await expect(latest(page)).toContainText('15 rounds later')
  await page.reload()
  await expect(latest(page)).toContainText('15 rounds later')

  await choose(page, 'Quill', 'Mark as dead')
  await choose(page, 'Osk', 'Delete…')
  await button(page, 'Delete').click()
  await expect(page.getByRole('region', { name: 'Log' })).not.toContainText('Osk joins')
  await choose(page, 'Ada', 'Away tonight')
  await play({ type: 'presence', who: [bram], presence: 'benched' })
  await button(page, 'End session').click()
  await button(page, 'Start session').click()
  await dialog.getByText('A week').click()
  await expect(dialog).toContainText('Bram has recovered')
  await dialog.getByRole('checkbox', { name: 'Bram' }).check()
  await button(page, 'Begin').click()
  await expect(page.getByRole('article')).toHaveCount(2)
})

test('a new campaign begins on its date, and its backups go by dates', async ({ app, page }) => {
  const dialog = page.getByRole('dialog')
  await page.goto(app.url)
  await button(page, 'New campaign').click()
  await dialog.getByLabel('Name', { exact: true }).fill('The bell')
  await dialog.getByText('Real dates').click()
  await dialog.getByLabel('Day', { exact: true }).fill('32')
  await dialog.getByLabel('Year', { exact: true }).fill('1923')
  await button(page, 'Create').click()
  await expect(dialog).toContainText('January 1923 has 31 days.')
  await dialog.getByLabel('Day', { exact: true }).fill('14')
  await button(page, 'Create').click()
  await expect(page.getByRole('group', { name: 'Game clock' })).toContainText('14 January 1923')

  await button(page, '+ day').click()
  await expect(page.getByRole('group', { name: 'Game clock' })).toContainText('15 January 1923')
  await app.restart()
  await page.goto(app.url)
  await button(page, 'Command bar').click()
  await page.getByRole('combobox').fill('backups')
  await page.keyboard.press('Enter')
  await expect(dialog).toContainText('15 January 1923')
})

test('the GM’s own months are still there after a spell without them', async ({ app, page }) => {
  await seat(app, page, [{ name: 'Ada', wisdom: 14 }])
  const months = [{ name: 'Thaw', days: 28 }]
  const own = {
    kind: 'own' as const,
    months,
    weekdays: [],
    weekday: 0,
    era: '',
    start: { day: 3, month: 1, year: 998 },
  }
  for (const calendar of [own, null]) await app.call('play.annotate', { about: 'campaign', calendar })
  await button(page, 'Settings').click()
  await button(page, 'Calendar…').click()
  await page.getByText('My own calendar').click()
  await expect(page.getByLabel('Months')).toHaveValue('Thaw 28')
  await expect(page.getByRole('dialog')).toContainText('3 Thaw 998')
})
