import { expect, expectAccessible, test } from './app'
import { button, card, expectSanity, latest, seat, type Thrown } from './seat'

const NAMES = ['Ada', 'Brother Anselm', 'Corvin', 'Mirela', 'Tobren', 'Ysolde']

test('a long name, its byline and a new scar are all whole', async ({ app, page }) => {
  const name = 'Old Kettle the Ferryman'
  const party = [...NAMES.slice(1), name].map((each) => ({
    name: each,
    wisdom: 10,
    companion: each === name,
  }))
  const { ids, play } = await seat(app, page, party)
  await play({ type: 'impose', who: ids[5], kind: 'short', effect: 'faint', seconds: 6 })
  await play({ type: 'advance', seconds: 6 })
  await expect(button(page, 'New scar')).toBeVisible()
  for (const text of [card(page, name).getByRole('heading'), card(page, name).getByText('Companion')]) {
    await expect(text).toBeVisible()
    expect(await text.evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth)).toBe(0)
  }
})

test('an overfull card is whole, and explains each of its conditions once', async ({ app, page }) => {
  const { ids, play } = await seat(
    app,
    page,
    NAMES.map((name) => ({ name, wisdom: 10 })),
  )
  for (const who of [ids[0], ids[5]])
    for (const effect of ['faint', 'faint', 'faint', 'flight', 'flight'])
      await play({ type: 'impose', who, kind: 'short', effect, seconds: 60 })
  await expect(card(page, 'Ysolde').getByRole('listitem')).toHaveCount(5)
  await expect(card(page, 'Ada').getByText('Out cold.')).toHaveCount(1)
  expect(
    await card(page, 'Ada').evaluate(({ scrollHeight, clientHeight }) => scrollHeight - clientHeight),
  ).toBe(0)
  await expect(card(page, 'Ysolde').getByRole('meter')).toBeInViewport()
})

test('six characters and the worst news fit a laptop’s screen, and half of one', async ({ app, page }) => {
  const party = NAMES.map((name) => ({ name, wisdom: 10, sanity: name === 'Ysolde' ? 10 : 50 }))
  const { ids, play } = await seat(app, page, party)
  const rolls = ids.map((who, place): Thrown => [who, 'check', '1d100', place < 3 ? 1 : 100])
  await play({ type: 'check', who: ids, loss: '0/12' }, rolls)
  const lines = latest(page).getByText(/ (fails|passes) /)
  await expect(lines).toHaveText([/fails/, /fails/, /fails/, /Ada/, /Anselm/, /Corvin/])

  for (const [width, height] of [
    [1280, 720],
    [1024, 700],
    [700, 768],
  ]) {
    await page.setViewportSize({ width, height })
    for (const name of NAMES) await expect(card(page, name)).toBeInViewport({ ratio: 0.99 })
    await expect(lines.nth(2)).toBeInViewport({ ratio: 0.99 })
    await expect(button(page, 'Stabilise')).toBeInViewport({ ratio: 0.99 })
  }
  await expectAccessible(page)

  await page.getByLabel('Loss').fill('1/1')
  await page.getByLabel('Modifier').fill('-20')
  await button(page, 'Sanity check for Ada').click()
  await expect(latest(page)).toContainText('against 30 at −20')
  await button(page, 'Ada’s whole card').click()
  await expectSanity(page, 'Ada', 49)
})
