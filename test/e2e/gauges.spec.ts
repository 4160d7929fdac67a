import type { Page } from '@playwright/test'
import type { CommandInput } from '../../src/shared/commands'
import { expect, expectAccessible, test, type App } from './app'

const NAMES = ['Ada', 'Brother Anselm', 'Corvin', 'Анастасия', 'Tobren', 'Ysolde']

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true })
const card = (page: Page, name: string) => page.getByRole('article', { name, exact: true })
const boxes = (page: Page, name: string, gauge = 'Sanity') =>
  card(page, name).getByRole('slider', { name: `${gauge} boxes` })

async function fudgeParty(app: App, page: Page, size: number, ...setUp: ((who: string[]) => CommandInput)[]) {
  const party = NAMES.slice(0, size).map((name) => ({ name }))
  await app.call('campaigns.create', { name: 'Fog', rulesets: ['gauges'], party })
  const who = party.map((_, place) => `0c${place}`)
  for (const command of setUp) await app.call('play.act', { command: command(who) })
  await page.goto(app.url)
  await expect(page.getByRole('article', { name: 'Ada' })).toBeVisible()
}

const gauge =
  (kind: string, fixed: number) =>
  (who: string[]): CommandInput => ({ type: 'gauge', who, kind, fixed })

test('a Fudge GM gets from a new party to an opposed action, and never meets d20', async ({ app, page }) => {
  await fudgeParty(app, page, 2)
  await button(page, 'Give the party a gauge…').click()
  await expect(page.getByRole('dialog')).toContainText('4 boxes a level')
  await expectAccessible(page)
  await button(page, 'Give the gauge').click()

  await card(page, 'Ada').getByRole('button', { name: 'Fair Willpower' }).click()
  await page.getByLabel('Level of Willpower').selectOption('Great')
  await expectAccessible(page)
  await button(page, 'Save').click()
  await expect(boxes(page, 'Ada')).toHaveAttribute('aria-valuemax', '30')

  // With no dice that could save them, both must mark.
  const opponent = page.getByLabel('Opponent', { exact: true })
  await expect(opponent.locator('option')).toHaveCount(7)
  await opponent.pressSequentially('Superb')
  await expect(opponent.locator('option:checked')).toHaveText('Superb')
  await opponent.selectOption('7 above Superb')
  await page.getByLabel('Resist with').selectOption('Terrible')
  await page.getByLabel('Offence').fill('2')
  await button(page, 'Oppose party').click()
  await expect(page.getByText(/Ada loses with .* \+ offence 2 = \d+\) and marks/).first()).toBeVisible()
  await expect(boxes(page, 'Brother Anselm')).not.toHaveAttribute('aria-valuenow', '0')
  await expectAccessible(page)

  await button(page, 'Actions for Ada').click()
  await expect(page.getByRole('menuitem', { name: /Erase marks/ })).toBeVisible()
  await expect(page.locator('body')).not.toContainText(/Wisdom|d%|Heal/)
})

test('boxes fill and clear by click and by key, up to a form and the final state', async ({ app, page }) => {
  await fudgeParty(app, page, 1, gauge('sanity', 3))
  const grid = boxes(page, 'Ada')
  await grid.locator('.box').nth(4).click()
  await expect(grid).toHaveAttribute('aria-valuetext', 'Shaken, 5 of 15 boxes, penalty −1')
  await grid.locator('.box').nth(2).click()
  await expect(grid).toHaveAttribute('aria-valuenow', '2')
  await grid.press('End')
  await grid.press('ArrowRight')
  await expect(grid).toHaveAttribute('aria-valuetext', /^Insane, 15 of 15 boxes, 1 mark over/)

  await button(page, 'Pick a form').click()
  await page.getByLabel('Form', { exact: true }).selectOption('Sleep disorder')
  await button(page, 'Set the form').click()
  await expect(card(page, 'Ada')).toContainText('Sleep disorder')
  await button(page, 'Say what it is…').click()
  await page.getByLabel('Your name for it').fill('Will not lie down')
  await button(page, 'Save').click()
  await expect(card(page, 'Ada')).toContainText('Will not lie down')
  await button(page, 'Declare: Catatonic').click()
  await button(page, /^Sanity Catatonic/).click()
  await expect(page.getByRole('dialog').getByRole('slider')).toBeFocused()
  await expectAccessible(page)
  await button(page, 'Reverse: Catatonic').click()
  await button(page, 'Take the gauge away').click()
  await expect(button(page, 'Give a gauge…')).toBeVisible()
  await button(page, 'Undo').click()
  await expect(grid).toHaveAttribute('aria-valuenow', '16')
})

test('the bar opens on the horror last played', async ({ app, page }) => {
  const wraith = { type: 'oppose', kind: 'soul', opponent: 2, offence: 1, cause: 'A wraith' } as const
  await fudgeParty(app, page, 1, gauge('sanity', 4), gauge('soul', 4), (who) => ({ ...wraith, who }))
  await expect(page.getByLabel('Cause')).toHaveValue('A wraith')
  await expect(page.getByLabel('Gauge', { exact: true }).locator('option:checked')).toHaveText('Soul')
  await page.getByLabel('Cause').fill('A ghost')
  for (const screen of ['Archive', 'Play']) await button(page, screen).click()
  await expect(page.getByLabel('Cause')).toHaveValue('A ghost')
})

test('five gauges at their worst leave tonight’s plan on a laptop’s screen', async ({ app, page }) => {
  await fudgeParty(app, page, 5, gauge('sanity', 4), (who) => ({
    type: 'mark',
    who,
    kind: 'sanity',
    boxes: 21,
  }))
  const scenes = [{ name: 'The ferry', readAloud: 'The bell tolls.', horrors: [] }]
  await app.call('play.annotate', { about: 'plan', id: 'one', plan: { name: 'One', scenes } })
  await button(page, 'Roll a form').last().click()
  await expect(button(page, 'Say what it is…')).toBeVisible()
  await expect(page.getByText('The bell tolls.')).toBeInViewport({ ratio: 1 })
})

test('the forms of U and G need no loading, so that what is typed next reaches them', async ({
  app,
  page,
}) => {
  await fudgeParty(app, page, 1, gauge('psychic', 4))
  await page.waitForLoadState('networkidle')
  await page.route('**/*.js', (route) => route.abort())
  await page.keyboard.press('u')
  await expect(page.getByLabel('Difficulty')).toBeFocused()
  await page.keyboard.press('Escape')
  await page.keyboard.press('g')
  await expect(page.getByRole('dialog').getByLabel('Gauge', { exact: true })).toBeFocused()
})

test('four gauges on each of six fit, and rest and powers take only keys', async ({ app, page }) => {
  const sizes = [gauge('sanity', 4), gauge('soul', 28), gauge('psychic', 7), gauge('setback', 3)]
  await fudgeParty(app, page, 6, ...sizes, (who) => ({ type: 'mark', who, kind: 'sanity', boxes: 5 }))
  await expect(card(page, 'Ysolde')).toBeInViewport({ ratio: 1 })

  await page.keyboard.press('x')
  await expect(page.getByLabel('Boxes', { exact: true })).toBeFocused()
  await page.keyboard.type('1000000')
  await expect(page.getByLabel('Boxes', { exact: true })).toHaveAccessibleDescription(/whole number/)
  await page.getByLabel('Boxes', { exact: true }).fill('0')
  await expect(page.getByLabel('Boxes', { exact: true })).toHaveAccessibleDescription(/one box or more/)
  await page.getByLabel('Boxes', { exact: true }).fill('2')
  await page.keyboard.press('Enter')
  await expect(boxes(page, 'Ysolde')).toHaveAttribute('aria-valuenow', '3')

  await page.keyboard.press('u')
  await expect(page.getByLabel('Difficulty')).toBeFocused()
  await expectAccessible(page)
  await page.keyboard.press('Enter')
  await expect(page.getByText('Psychic power against Fair', { exact: true })).toBeVisible()
})

test('the GM defines a gauge of their own and gives it to the party', async ({ app, page }) => {
  await fudgeParty(app, page, 2)
  await page.getByRole('navigation').getByRole('button', { name: 'Settings' }).click()
  await button(page, 'Define a gauge…').click()
  const dialog = page.getByRole('dialog')
  await dialog.getByLabel('Name', { exact: true }).fill('Rot')
  await expect(dialog.getByText(/level’s name cannot be empty/)).toBeVisible()
  await expect(dialog.getByRole('alert')).toHaveCount(0)
  await button(page, 'Define the gauge').click()
  await expect(dialog.getByLabel('Level 1')).toHaveAccessibleDescription(/cannot be empty/)
  for (const [place, name] of ['Itchy', 'Sore', 'Weeping', 'Blackened', 'Falling apart'].entries())
    await dialog.getByLabel(`Level ${place + 1}`).fill(name)
  await dialog.getByLabel('Final state').fill('Compost')
  await expectAccessible(page)
  await button(page, 'Define the gauge').click()
  await expect(button(page, 'Edit Rot')).toBeVisible()

  await page.getByRole('navigation').getByRole('button', { name: 'Play', exact: true }).click()
  await button(page, 'Give the party a gauge…').click()
  await dialog.getByLabel('Gauge', { exact: true }).selectOption('Rot')
  await dialog.getByRole('radio', { name: 'A fixed number' }).check()
  await dialog.getByLabel('Boxes in a level').fill('0')
  await expect(dialog.getByLabel('Boxes in a level')).toHaveAccessibleDescription(/from 1 to 60/)
  await dialog.getByLabel('Boxes in a level').fill('2')
  await button(page, 'Give the gauge').click()
  await expect(boxes(page, 'Ada', 'Rot')).toHaveAttribute('aria-valuetext', 'Clear, 0 of 10 boxes')
})

test('marking starts from the bar’s gauge, and erasing from one that has marks', async ({ app, page }) => {
  await fudgeParty(app, page, 1, gauge('sanity', 4), gauge('soul', 4))
  const chosen = page.getByRole('dialog').getByLabel('Gauge', { exact: true }).locator('option:checked')
  await page.getByLabel('Gauge', { exact: true }).selectOption('Soul')
  await page.keyboard.press('m')
  await expect(chosen).toHaveText('Soul')
  await button(page, 'Mark').click()
  await expect(page.getByRole('dialog')).toHaveCount(0)

  await page.getByLabel('Gauge', { exact: true }).selectOption('Sanity')
  await page.keyboard.press('x')
  await expect(chosen).toHaveText('Soul')
})

test('Enter or Escape in the opposed action’s lists gives the single keys back', async ({ app, page }) => {
  await fudgeParty(app, page, 1, gauge('sanity', 4))
  for (const key of ['Enter', 'Escape']) {
    await page.keyboard.press('Shift+O')
    await expect(page.getByLabel('Opponent', { exact: true })).toBeFocused()
    await page.keyboard.press(key)
    await page.keyboard.press('m')
    await page.getByRole('dialog', { name: 'Mark boxes' }).press('Escape')
    await expect(page.getByRole('dialog')).toHaveCount(0)
  }
})
