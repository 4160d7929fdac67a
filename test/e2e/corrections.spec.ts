import { expect, expectAccessible, test } from './app'
import { choose } from './menu'
import { checkParty } from './party'
import { button, expectSanity, latest, seat } from './seat'

test('an unlikely Wisdom is queried, and a corrected one offers its results again', async ({ app, page }) => {
  await seat(app, page, [{ name: 'Tobren', wisdom: 41 }])
  await checkParty(page, '2/2')
  await expectSanity(page, 'Tobren', 97)

  const dialog = await choose(page, 'Tobren', 'Correct a mistake')
  await dialog.getByLabel('Wisdom', { exact: true }).fill('41')
  await expect(dialog).toContainText('Did you mean 14?')
  await dialog.getByLabel('Wisdom', { exact: true }).fill('14')
  await button(page, 'Correct').click()
  await expect(latest(page)).toContainText('against 99')
  await expectAccessible(page)

  await button(page, 'Play 1 result again with the same dice').click()
  await expect(latest(page)).toContainText('Played 1 result again')
  await expect(page.getByText('against 70')).toBeVisible()
  await expect(page.getByText('against 99')).toHaveCount(0)
  await expectSanity(page, 'Tobren', 68)
})
