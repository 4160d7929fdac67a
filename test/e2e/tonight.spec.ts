import { expect, expectAccessible, test } from './app'

test.use({ demo: true })

test('tonight’s plan is written, read and run from the play screen', async ({ page, app }) => {
  const latest = async () => (await app.call('play.log', { limit: 1 }))[0]
  const tonight = page.getByRole('region', { name: 'Tonight' })
  const open = (screen: string) => page.getByRole('navigation').getByText(screen, { exact: true }).click()
  await page.goto(app.url)
  await expect(tonight).toContainText('The lanterns come on in single file.')
  await expectAccessible(page)

  await tonight.getByRole('button', { name: 'Run He says her name' }).click()
  await expect(tonight.getByRole('button', { name: 'Run He says her name again' })).toBeVisible()
  expect((await latest()).lines.filter(({ who }) => who)).toMatchObject([{ name: 'Ysolde Marr' }])

  await open('Planner')
  const belfry = page.getByRole('group', { name: 'The belfry' })
  await belfry.getByLabel('Scene’s notes').fill('Bats.')
  await belfry.getByLabel('Add a loss').fill('Ghoul pack 0/1d6')
  await belfry.getByLabel('Add a loss').press('Enter')
  await belfry.getByRole('button', { name: 'From the library' }).click()
  await page.getByRole('combobox', { name: 'Find a horror' }).fill('casting')
  await page.getByRole('option', { name: /Casting a spell/ }).click()
  await page.getByRole('dialog').getByLabel('Mirela Voss').check()
  await page.getByRole('radio', { name: '3' }).check()
  await page.getByRole('button', { name: 'Add', exact: true }).click()

  await open('Play')
  await tonight.getByRole('button', { name: 'Next scene' }).click()
  await expect(tonight).toContainText(
    /Bats\..*Ghoul pack · 0\/1d6.*level 3 · 6, no check \(only Mirela Voss\)/s,
  )

  await tonight.getByRole('radio', { name: 'Chart' }).check()
  await expect.poll(async () => (await app.call('forecast.tonight', {})).show).toBe('chart')
  await page.reload()
  await expect(tonight.getByRole('radio', { name: 'Chart' })).toBeChecked()
})
