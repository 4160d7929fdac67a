import { expect, expectAccessible, test } from './app'
import { button, card, expectSanity, latest, seat } from './seat'

const PAIR = ['Tobren', 'Mirela'].map((name) => ({ name, wisdom: 18, healRanks: 5, healBonus: 20 }))

test('a pinned creature stays itself however it is repeated, until another loss is typed', async ({
  app,
  page,
}) => {
  const { play } = await seat(app, page, PAIR)
  await play({ type: 'house-rules', rules: { habituation: true } })
  await app.call('library.save', { kind: 'creature', name: 'Bog mother', loss: '3', pinned: true })
  await page.getByRole('group', { name: 'Pinned horrors' }).getByText('Bog mother').dblclick()
  await expectSanity(page, 'Tobren', 87)
  await expect(page.getByLabel('Cause')).toHaveValue('Bog mother')
  await expect(page.getByLabel('Creature')).toBeChecked()
  await expectAccessible(page)

  await page.keyboard.type('cr')
  await button(page, 'Check Tobren').click()
  await page.getByTitle('Check everyone against Bog mother').click()
  await page.getByLabel('Loss').fill('1')
  await expect(page.getByLabel('Creature')).not.toBeChecked()
  await page.keyboard.press('Enter')
  await expect(latest(page)).not.toContainText('Bog mother')
  await expectSanity(page, 'Tobren', 86)
})

test('S stabilises whoever is selected, though another is worse off', async ({ app, page }) => {
  const { ids, play } = await seat(app, page, [
    { name: 'Ada', wisdom: 10, sanity: 1 },
    { name: 'Bo', wisdom: 10, sanity: 3 },
    PAIR[0],
  ])
  await play({ type: 'check', who: ids.slice(0, 2), loss: '4' })
  await expectSanity(page, 'Bo', -1)
  await page.keyboard.type('2s')
  await expectSanity(page, 'Bo', 0)
  await expect(card(page, 'Ada')).toContainText('Sliding')
})

test('the planner does not run a horror whose loss cannot be read', async ({ app, page }) => {
  await seat(app, page, PAIR)
  const scenes = [{ horrors: [{ type: 'check' as const, cause: 'Fog', loss: '2' }] }]
  await app.call('play.annotate', { about: 'plan', id: 'a', plan: { name: 'Marsh', scenes } })
  await page.getByRole('navigation').getByText('Planner').click()
  await page.getByLabel('Loss', { exact: true }).fill('1/')
  await button(page, 'Run Fog').click()
  await expect(page.getByText('Mend the loss first.')).toBeVisible()
  await page.getByLabel('Loss', { exact: true }).fill('1')
  await page.keyboard.press('Tab')
  await button(page, 'Run Fog').click()
  await expectSanity(page, 'Tobren', 89)
})

test('a pinned Fudge horror is repeated whole, and leaves nothing to the next', async ({ app, page }) => {
  const { ids, play } = await seat(
    app,
    page,
    [{ name: 'Ada', traits: [{ name: 'Faith', level: 1 }] }],
    ['gauges'],
  )
  for (const kind of ['sanity', 'soul']) await play({ type: 'gauge', who: ids, kind, fixed: 9 })
  const wraith = { opponent: 2, offence: 1 }
  await app.call('library.save', {
    kind: 'fudge',
    name: 'Wraith',
    gauge: 'Soul',
    resist: 'faith',
    pinned: true,
    ...wraith,
  })
  await page.getByRole('group', { name: 'Pinned horrors' }).getByText('Wraith').click()
  await expect(page.getByLabel('Resist with').locator(':checked')).toHaveText('Faith')
  await page.keyboard.press('o')
  await page.getByLabel('Opponent', { exact: true }).selectOption({ label: 'Poor' })
  await button(page, 'Oppose party').click()
  await expect(latest(page)).toContainText('Soul against Poor')
  const [next, repeated, pinned] = await app.call('play.log', { limit: 3 })
  expect(repeated).toMatchObject({ title: pinned.title, cause: 'Wraith' })
  expect(next).toMatchObject({ title: 'Soul against Poor', cause: '' })
})
