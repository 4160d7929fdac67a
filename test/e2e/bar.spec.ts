import type { Page } from '@playwright/test'
import { expect, expectAccessible, test, type App } from './app'

const NAMES = ['Tobren Ash', 'Mirela Voss', 'Ysolde Marr']

async function sitDown(page: Page, app: App) {
  const party = NAMES.map((name) => ({ name, wisdom: 16, healRanks: 5, healBonus: 30 }))
  await app.call('campaigns.create', { name: 'Keys', rulesets: ['d20', 'gauges'], party })
  await page.goto(app.url)
  await expect(page.getByRole('meter')).toHaveCount(3)
}

async function enter(page: Page, line: string) {
  await page.keyboard.press('/')
  await page.keyboard.type(line)
  await page.keyboard.press('Enter')
  await expect(page.getByRole('combobox', { name: 'Command' })).toBeHidden()
}

const scores = (page: Page) =>
  expect.poll(() =>
    page.getByRole('meter').evaluateAll((meters) => meters.map((meter) => Number(meter.ariaValueNow))),
  )

test('an evening is played without the mouse', async ({ page, app }) => {
  await sitDown(page, app)
  await enter(page, 'all 2')
  await scores(page).toEqual([78, 78, 78])
  await enter(page, 'tob mir 3 the well')
  await scores(page).toEqual([75, 75, 78])
  await page.keyboard.press('r')
  await scores(page).toEqual([72, 72, 78])
  await page.keyboard.press('ControlOrMeta+z')
  await scores(page).toEqual([75, 75, 78])

  await page.keyboard.press('3')
  await page.keyboard.press('ControlOrMeta+k')
  await page.keyboard.type('1')
  await page.keyboard.press('Enter')
  await scores(page).toEqual([75, 75, 77])

  await enter(page, '+2h')
  await expect(page.getByRole('banner')).toContainText('Day 1, 02:00')
  await enter(page, 'restoration tobren')
  await scores(page).toEqual([80, 75, 77])
  await enter(page, 'end the session')
  await expect(page.getByText('End of session 1').first()).toBeVisible()
})

test('the bar completes names, says what Enter will do, and asks when in doubt', async ({ page, app }) => {
  await sitDown(page, app)
  const bar = page.getByRole('dialog', { name: 'Command bar' })
  const line = bar.getByRole('combobox')
  await page.keyboard.press('/')
  await page.keyboard.type('tob')
  await page.keyboard.press('Tab')
  await expect(line).toHaveValue('tobren ')
  await page.keyboard.type('1/1D6 the well')
  await expect(bar.getByRole('status')).toContainText('Sanity check 1/1d6 for Tobren Ash: the well')

  await line.fill('frobnicate')
  await page.keyboard.press('Enter')
  await expect(bar.getByRole('status')).toContainText('“frobnicate” is no character, command or horror')

  await line.fill('tobren')
  await page.keyboard.press('Enter')
  await expect(bar.getByRole('status')).toContainText('Type what happens')

  await line.fill('m 4')
  await page.keyboard.press('Enter')
  await expect(bar.getByRole('status')).toContainText('Which “m”?')
  await expectAccessible(page)
  await page.keyboard.press('ArrowUp')
  await page.keyboard.press('Enter')
  await expect(line).toHaveValue('Ysolde Marr 4 ')
  await page.keyboard.press('Enter')
  await scores(page).toEqual([80, 80, 76])
})

test('an action opens for the character named, and ? lists the keys', async ({ page, app }) => {
  await sitDown(page, app)
  await enter(page, 'edit mirela')
  await expect(page.getByRole('dialog').getByLabel('Name')).toHaveValue('Mirela Voss')
  await page.keyboard.press('Escape')
  await expect(page.getByRole('dialog')).toBeHidden()
  await page.keyboard.press('?')
  await expect(page.getByRole('dialog', { name: 'Keys and commands' })).toContainText('Repeat the last roll')
  await expectAccessible(page)
})

test('keys typed in a field stay in the field', async ({ page, app }) => {
  await sitDown(page, app)
  await page.getByLabel('Loss').fill('')
  await page.keyboard.type('1/1d6 ran')
  await expect(page.getByLabel('Loss')).toHaveValue('1/1d6 ran')
  await expect(page.getByRole('dialog')).toBeHidden()
  expect(await app.call('play.log', {})).toHaveLength(1)
})

test('an action asks whom it is for, and takes several names', async ({ page, app }) => {
  await sitDown(page, app)
  const bar = page.getByRole('dialog', { name: 'Command bar' })
  await page.keyboard.type('/away\n')
  await expect(bar.getByRole('status')).toContainText('For whom?')
  await bar.getByRole('combobox').fill('all 1 - 2 ghouls')
  await page.keyboard.press('Enter')
  await expect(bar.getByRole('status')).toContainText('Which do you mean?')
  await page.keyboard.press('ArrowDown')
  await page.keyboard.press('Enter')
  await scores(page).toEqual([79, 79, 79])
  await page.keyboard.type('/again')
  await expect(bar.getByRole('status')).toContainText(
    '1, no check, for Tobren Ash, Mirela Voss and Ysolde Marr',
  )
  await page.keyboard.press('Escape')
  await enter(page, 'tobren and mirela are away')
  await scores(page).toEqual([79])
  await enter(page, 'end')
  await expect(page.getByText('End of session 1').first()).toBeVisible()
})

const send = (page: Page, press: object) => page.locator(':focus').dispatchEvent('keydown', press)

test('an input method keeps its Escape and Enter, and keys follow the layout', async ({ page, app }) => {
  await sitDown(page, app)
  await page.keyboard.type('/all 2')
  await expect(page.getByRole('dialog').getByRole('status')).toContainText('Loss of 2')
  await send(page, { key: 'Escape', isComposing: true })
  await send(page, { key: 'Enter', keyCode: 229 })
  await page.keyboard.type('0\n')
  await scores(page).toEqual([60, 60, 60])

  await page.getByRole('main').focus()
  await send(page, { key: 'я', code: 'KeyZ', ctrlKey: true })
  await scores(page).toEqual([80, 80, 80])
  await send(page, { key: '1', code: 'Numpad1' })
  await send(page, { key: '3', code: 'Digit3', shiftKey: true })
  await enter(page, '1')
  await scores(page).toEqual([79, 80, 79])
})

test('T takes an amount at once, however short a month is', async ({ page, app }) => {
  await sitDown(page, app)
  await app.call('play.act', { command: { type: 'house-rules', rules: { daysPerMonth: 1 } } })
  await page.keyboard.type('t3\n')
  await expect(page.getByRole('banner')).toContainText('Day 1, 03:00')
})

test('the dice dialog shows what it adds, and B works there and in a list', async ({ page, app }) => {
  await sitDown(page, app)
  await enter(page, 'real dice')
  await enter(page, 'tobren 1d4+1')
  await expect(page.getByLabel('Tobren Ash: Loss, the 1d4 alone')).toBeFocused()
  await page.keyboard.type('b3')
  await expect(page.getByText('The curtain is down: the')).toBeAttached()
  await expect(page.getByRole('dialog')).toContainText(/\+1\s+= 4/)
  await page.keyboard.type('b\n')
  await scores(page).toEqual([76, 80, 80])

  await page.keyboard.press('t')
  await page.getByLabel('Unit').press('b')
  await expect(page.getByText('The curtain is down: the')).toBeAttached()
})
