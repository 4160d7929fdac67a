import { expect, expectAccessible, test } from './app'
import { choose } from './menu'
import { button, card, expectSanity, latest, seat } from './seat'

test('an operation and a home scene', async ({ app, page }) => {
  await seat(app, page, [{ name: 'Dell', bonds: { pow: 14, cha: 9 } }], ['bonds'])
  await page.keyboard.press('a')
  const dialog = page.getByRole('dialog')
  for (const [label, text] of Object.entries({
    Name: 'Ines',
    POW: '12',
    CHA: '10',
    Bonds: 'Husband 11, Sister 6',
  }))
    await dialog.getByLabel(label, { exact: true }).fill(text)
  await page.keyboard.press('Enter')
  await expect(dialog).toContainText('The bond with Husband cannot be above CHA')
  await dialog.getByLabel('Bonds', { exact: true }).fill('Husband, Sister 6')
  await page.keyboard.press('Enter')
  await button(page, 'Done').click()

  await page.keyboard.press('l')
  await page.keyboard.type('5\n')
  await expect(page.getByText('Press V, H or U.')).toBeVisible()
  await page.keyboard.press('v')
  await expectSanity(page, 'Ines', 55)
  await expect(card(page, 'Ines')).toContainText('Temporary insanity')

  await button(page, 'Project for Ines').click()
  await expect(page.getByRole('menuitem', { name: 'Sister (6)' })).toContainText('100% to stay sane')
  await page.getByRole('menuitem', { name: 'Husband (10)' }).click()
  await expect(card(page, 'Ines').getByRole('img', { name: 'Violence: 1 of 3 marks' })).toBeVisible()
  await expect(card(page, 'Ines')).not.toContainText('Temporary insanity')
  await expectAccessible(page)

  await page.keyboard.press('Control+k')
  await page.keyboard.type('ines 5 u\n')
  await expect(latest(page)).toContainText('from the unnatural')
  await button(page, 'Change Ines’s result').click()
  await page.getByRole('menuitem', { name: 'Veto the temporary insanity' }).click()
  await expect(latest(page)).toContainText('is spared temporary insanity')

  await app.call('play.annotate', { about: 'campaign', dice: 'table' })
  await page.keyboard.press('l')
  await page.getByRole('textbox', { name: 'Loss' }).fill('2 SAN from helplessness')
  await page.keyboard.press('Enter')
  await dialog.getByRole('combobox', { name: 'Ines: Project' }).selectOption({ index: 2 })
  await button(page, 'Go on').click()
  await dialog.getByRole('textbox', { name: 'Ines: Project' }).fill('3')
  await button(page, 'Go on').click()
  await expect(latest(page)).toContainText('drifts from Sister (6 → 3)')

  await choose(page, 'Party', 'Home scene…')
  await dialog.getByLabel('Dell’s pursuit').selectOption({ label: 'Training' })
  await expectAccessible(page)
  await button(page, 'Play the scene').click()
  await page.getByRole('textbox', { name: 'Ines: Sanity check' }).fill('98')
  await button(page, 'Go on').click()
  await expect(latest(page)).toContainText('grows closer to Sister (3 → 4)')
  await expect(latest(page)).toContainText('Dell trains')
})

test('an exhausted agent rolls against 20 less, until they sleep', async ({ app, page }) => {
  await seat(app, page, [{ name: 'Dell', bonds: { pow: 14, cha: 9 } }], ['bonds'])
  await choose(page, 'Dell', 'Exhausted')
  await expect(card(page, 'Dell')).toContainText('−20 to Sanity rolls')
  await page.keyboard.press('l')
  await page.keyboard.type('0/1 violence\n')
  await expect(latest(page)).toContainText('against 50')
  const dialog = await choose(page, 'Party', 'Sleep…')
  await dialog.getByRole('button', { name: /^Sleep/ }).click()
  await expect(latest(page)).toContainText('is no longer exhausted')
  await expect(card(page, 'Dell')).not.toContainText('Exhausted')
})

test('a planned horror that waits for its source is struck once it has it', async ({ app, page }) => {
  await seat(app, page, [{ name: 'Dell', bonds: { pow: 14, cha: 9 } }], ['bonds'])
  const scenes = [{ name: '', horrors: ['2', '3'].map((loss) => ({ type: 'bonds/check' as const, loss })) }]
  await app.call('play.annotate', { about: 'plan', id: 'one', plan: { name: 'One', scenes } })
  await page.getByRole('navigation').getByText('Planner', { exact: true }).click()
  await button(page, 'Run 3').click()
  await expect(page.getByText('Say where the loss comes from').first()).toBeVisible()
  await page.keyboard.press('h')
  await expectSanity(page, 'Dell', 67)
  const struck = async () =>
    (await app.call('forecast.plans', {}))[0].plan.scenes[0].horrors.map(({ ran }) => !!ran)
  await expect.poll(struck).toEqual([false, true])
})
