import { expect, test } from './app'
import { button, card, expectSanity, seat, type Thrown } from './seat'

const PAIR = [
  { name: 'Tobren', wisdom: 10 },
  { name: 'Mirela', wisdom: 16, healRanks: 5, healBonus: 20 },
]

test('the commonest actions take the clicks that docs/play.md says', async ({ app, page }) => {
  const { ids, play } = await seat(app, page, PAIR)
  const [who] = ids
  const item = (name: string) => page.getByRole('menuitem', { name })
  const shaken: Thrown[] = [
    [who, 'shock', '1d100', 90],
    [who, 'kind', '1d100', 10],
    [who, 'shortEffect', '1d100', 35],
  ]
  await play({ type: 'check', who: [who], loss: '6' }, shaken)
  await button(page, 'Snap out').click()
  await expect(card(page, 'Tobren')).not.toContainText('Fleeing')

  await button(page, 'Check Mirela').click()
  await expectSanity(page, 'Mirela', 74)
  await button(page, 'Change Mirela’s result').click()
  await item('Halve the loss').click()
  await expectSanity(page, 'Mirela', 77)

  await button(page, 'Actions for Tobren').click()
  await item('Cast a spell').click()
  await page.getByRole('button', { name: /^Miracle/ }).click()
  await expectSanity(page, 'Tobren', 50)

  await button(page, 'Actions for Tobren').click()
  await item('Away tonight').click()
  await expect(page.getByRole('list', { name: 'Not in the party' })).toContainText('Tobren')
})

test('and the keys', async ({ app, page }) => {
  const { ids, play } = await seat(app, page, PAIR)
  const { keyboard } = page
  await keyboard.press('l')
  await expect(page.getByLabel('Loss')).toBeFocused()
  await keyboard.type('2\n')
  await expectSanity(page, 'Tobren', 48)
  await keyboard.type('2c')
  await expectSanity(page, 'Mirela', 76)
  await keyboard.press('Escape')
  await keyboard.press('c')
  await expectSanity(page, 'Tobren', 46)

  await keyboard.press('w')
  await expect(button(page, 'Change Tobren’s result')).toBeFocused()
  await keyboard.press('Enter')
  await expect(page.getByRole('menu')).toBeVisible()
  await keyboard.press('Home')
  await expect(page.getByRole('menuitem', { name: 'Halve the loss' })).toBeFocused()
  await keyboard.press('Enter')
  await expectSanity(page, 'Tobren', 47)
  await keyboard.press('ControlOrMeta+z')
  await expectSanity(page, 'Tobren', 46)

  await play({ type: 'correct', who: ids[0], sanity: 1 })
  await play({ type: 'check', who: [ids[0]], loss: '2' })
  await expectSanity(page, 'Tobren', -1)
  await keyboard.press('n')
  await expectSanity(page, 'Tobren', -2)
  await keyboard.press('s')
  await expectSanity(page, 'Tobren', 0)
  await keyboard.press('Shift+N')
  await expect(button(page, 'Day 1, 01:00')).toBeVisible()
})
