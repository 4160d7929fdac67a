import { expect, expectAccessible, test } from './app'
import { choose } from './menu'
import { button, card, expectSanity, latest, seat } from './seat'

const TOBREN = { name: 'Tobren', wisdom: 14, sanity: 30 }
const MIRELA = { name: 'Mirela', wisdom: 16, healRanks: 5, healBonus: 20 }

test('care is given by the best healer, an unfit one if allowed, or an outsider', async ({ app, page }) => {
  const { ids, play } = await seat(app, page, [TOBREN, MIRELA, { name: 'Ysolde', wisdom: 12 }])
  const [tobren, mirela] = ids as [string, string]
  for (const effect of ['screaming', 'flight', 'babbling'] as const)
    await play({ type: 'impose', who: tobren, kind: 'short', effect })

  const dialog = await choose(page, 'Tobren', 'Immediate care')
  const healer = dialog.getByLabel('Healer', { exact: true })
  await expect(healer).toHaveValue(mirela)
  await dialog.getByLabel('Episode').selectOption({ index: 1 })
  await healer.selectOption({ label: 'Ysolde (Heal +0, not able)' })
  await expect(healer).toHaveAccessibleDescription(/0 of the 5 Heal ranks/)
  await play({ type: 'impose', who: mirela, kind: 'long', effect: 'paranoia' })
  await healer.selectOption(mirela)
  await button(page, 'Snap out of it').click()
  await expect(healer).toHaveAccessibleDescription(/Mirela is insane, and unfit/)
  await expectAccessible(page)
  await dialog.getByLabel('Allow an unfit healer').check()
  await button(page, 'Snap out of it').click()
  await expect(card(page, 'Tobren')).not.toContainText('Fleeing')
  await expect(card(page, 'Tobren')).toContainText('Screaming')

  await choose(page, 'Tobren', 'Immediate care')
  await expect(dialog.getByLabel('Name')).toBeFocused()
  await dialog.getByLabel('Name').clear()
  await page.keyboard.press('Enter')
  await expect(dialog.getByLabel('Name')).toHaveAccessibleDescription(/cannot be empty/)
  await dialog.getByLabel('Name').fill('Sister Oda')
  await dialog.getByLabel('Heal bonus').fill('+19')
  await page.keyboard.press('Enter')
  await expect(card(page, 'Tobren')).not.toContainText('Screaming')

  await choose(page, 'Tobren', 'Immediate care')
  await expect(dialog.getByLabel('Name')).toHaveValue('Sister Oda')
  await button(page, 'Snap out of it').click()
  await expect(card(page, 'Tobren')).not.toContainText('Babbling')
})

test('downtime refuses negative days and a seventh patient, beside their fields', async ({ app, page }) => {
  const patients = [...'ABCDEFG'].map((letter) => ({ name: `Patient ${letter}`, wisdom: 10, sanity: 48 }))
  await seat(app, page, [MIRELA, ...patients])
  const dialog = await choose(page, 'Party', 'Downtime')
  const days = dialog.getByLabel('Days', { exact: true })
  await expect(
    dialog.getByRole('group', { name: 'Patients' }).getByRole('checkbox', { checked: true }),
  ).toHaveCount(6)

  await days.fill('-3')
  await page.keyboard.press('Enter')
  await expect(days).toHaveAccessibleDescription(/whole number of days from 1/)
  await dialog.getByLabel('Until restored').check()
  await dialog.getByLabel('Patient G').check()
  await button(page, 'Rest').click()
  await expect(dialog.getByRole('group', { name: 'Patients' })).toHaveAccessibleDescription(
    /at most 6 patients/,
  )
  await expectAccessible(page)
  expect((await app.call('play.log', {}))[0]?.type).toBe('join')

  await dialog.getByLabel('Patient G').uncheck()
  await button(page, 'Add a therapist').click()
  const second = dialog.getByRole('group', { name: 'Group 2' })
  await expect(second.getByLabel('Patient G')).toBeChecked()
  await second.getByLabel('Name').fill('Sister Oda')
  await second.getByLabel('Heal bonus').fill('20')
  await button(page, 'Rest').click()
  await expect(dialog).toContainText('Sister Oda worked')
  await expect(dialog.getByRole('cell', { name: '48 → 50' })).toHaveCount(7)
})

test('the spell menu says what each would do, and casts it in three clicks', async ({ app, page }) => {
  const { ids, play } = await seat(app, page, [
    { ...TOBREN, level: 7 },
    { ...MIRELA, sanity: 60 },
  ])
  const dialog = await choose(page, 'Tobren', 'Cast a spell')
  await expect(dialog.getByRole('listitem')).toHaveCount(10)
  await expect(button(page, 'Lesser restoration')).toBeDisabled()
  await expect(button(page, 'Lesser restoration')).toHaveAccessibleDescription(/no temporary episode/)
  await expect(button(page, 'Atonement…')).toHaveAccessibleDescription(/no past loss/)
  await expect(button(page, 'Restoration')).toHaveAccessibleDescription(/700 XP/)
  await expect(button(page, 'Greater restoration')).toHaveAccessibleDescription(/35/)
  await expectAccessible(page)
  await button(page, 'Restoration').click()
  await expectSanity(page, 'Tobren', 37)

  await choose(page, 'Tobren', 'Cast a spell')
  await dialog.getByLabel('Caster level').fill('0')
  await expect(dialog.getByLabel('Caster level')).toHaveAccessibleDescription(/from 1 to 100/)
  await dialog.getByRole('checkbox', { name: 'Mirela' }).check()
  await expect(button(page, 'Heal')).toHaveAccessibleDescription(/only one target/)
  await button(page, 'Wish').click()
  await expectSanity(page, 'Tobren', 70)
  await expectSanity(page, 'Mirela', 80)

  const who = ids.slice(0, 1)
  await play({ type: 'check', who, loss: '4', cause: 'The burned barn' })
  await play({ type: 'check', who, loss: '3', cause: 'A rat' })
  await choose(page, 'Tobren', 'Cast a spell')
  await expect(button(page, 'Atonement…')).toHaveAccessibleDescription(/latest loss/)
  await button(page, 'Atonement…').click()
  await dialog.getByLabel('3 points: A rat').uncheck()
  await dialog.getByLabel('4 points: The burned barn').check()
  await dialog.getByLabel('Quest or geas').fill('Rebuild it')
  await expectAccessible(page)
  await button(page, 'Cast').click()
  await expect(card(page, 'Tobren')).toContainText('Rebuild it')
  await expectSanity(page, 'Tobren', 63)
  await choose(page, 'Tobren', 'Finish a quest')
  await expectAccessible(page)
  await button(page, 'Refund').click()
  await expectSanity(page, 'Tobren', 67)
})

test('an evening of play, and a month of downtime', async ({ app, page }) => {
  test.slow()
  await seat(app, page, [{ name: 'Tobren', wisdom: 10 }, MIRELA, { name: 'Ysolde', wisdom: 12, sanity: 3 }])
  const dialog = page.getByRole('dialog')
  async function roll(label: string, value: number) {
    await dialog.getByLabel(label).fill(String(value))
    await page.keyboard.press('Enter')
  }
  async function face(name: string, loss: string) {
    await page.getByLabel('Loss', { exact: true }).fill(loss)
    await card(page, name).getByRole('button', { name: 'Check' }).click()
  }

  await page.getByLabel('Players roll').check()
  await face('Tobren', '1/1d10')
  await roll('Tobren: Sanity check', 77)
  await roll('Tobren: Loss', 6)
  await roll('Tobren: Shock check', 90)
  await roll('Tobren: Short or long', 10)
  await dialog.getByLabel('Tobren: Duration').fill('5')
  await roll('Tobren: Short effect', 35)
  await expect(latest(page)).toContainText('flees in panic for 9 rounds')
  await choose(page, 'Tobren', 'Immediate care')
  await button(page, 'Snap out of it').click()
  await roll('Heal check', 23)
  await expect(dialog.getByLabel('Heal check')).toHaveAccessibleDescription(/1 to 20/)
  await roll('Heal check', 2)
  await expect(latest(page)).toContainText('Immediate care by Mirela')
  await expect(dialog).toHaveCount(0)
  await page.getByLabel('Players roll').uncheck()

  await button(page, 'New scene').click()
  await face('Ysolde', '4')
  await expect(card(page, 'Ysolde')).toContainText('Sliding')
  await button(page, '+ round').click()
  await expectSanity(page, 'Ysolde', -2)
  await choose(page, 'Party', 'Downtime')
  await expect(dialog).toContainText('Ysolde is sliding, and must be stabilised')
  await button(page, 'Cancel').click()
  await button(page, 'Stabilise').click()
  await expectSanity(page, 'Ysolde', 0)
  await choose(page, 'Ysolde', 'Cast a spell')
  await button(page, 'Greater restoration').click()
  await expectSanity(page, 'Ysolde', 30)

  await choose(page, 'Party', 'Story award')
  await dialog.getByLabel('Points').fill('2')
  await expectAccessible(page)
  await button(page, 'Award').click()
  await choose(page, 'Party', 'New level')
  await expectSanity(page, 'Tobren', 47)
  await expectSanity(page, 'Ysolde', 33)
  await button(page, 'End session').click()

  await choose(page, 'Party', 'Downtime')
  await expect(dialog).toContainText(/Ysolde can expect \d+ days/)
  await dialog.getByLabel('Days', { exact: true }).fill('30')
  await button(page, 'Rest').click()
  await expect(dialog).toContainText('30 days passed.')
  await expect(dialog.getByRole('region', { name: 'Day by day' }).getByRole('rowheader').first()).toHaveText(
    '1',
  )
  const cells = dialog
    .getByRole('table', { name: 'Patients' })
    .getByRole('row', { name: 'Ysolde' })
    .getByRole('cell')
  const [change, gains, relapses] = await cells.allTextContents()
  const sanity = 33 + Number(gains) - Number(relapses)
  expect(change).toBe(`33 → ${sanity}`)
  expect(sanity).toBeGreaterThan(33)
  await expectAccessible(page)
  await button(page, 'Done').click()
  await expectSanity(page, 'Ysolde', sanity)
  await expect(page.getByRole('banner')).toContainText('Day 31')

  await button(page, 'Undo').click()
  await expectSanity(page, 'Ysolde', 33)
  await expect(page.getByRole('banner')).toContainText('Day 1,')
})
