import { readFileSync } from 'node:fs'
import type { Page } from '@playwright/test'
import { expect, expectAccessible, test } from './app'

const PNG = readFileSync('resources/icon.png')

/** The smallest type in which a name is set, as a share of the screen's height, and all that spills. */
function measure(page: Page) {
  return page.evaluate(() => ({
    smallestName: Math.min(
      ...[...document.querySelectorAll('h2')].map(
        (name) => parseFloat(getComputedStyle(name).fontSize) / innerHeight,
      ),
    ),
    spilling: [...document.querySelectorAll('html, .stage, .room')].filter(
      (box) => box.scrollHeight > box.clientHeight || box.scrollWidth > box.clientWidth,
    ).length,
  }))
}

test('the players see what the GM allows, and nothing behind the curtain', async ({ app, page, context }) => {
  const party = [
    { name: 'Tobren', wisdom: 12, sanity: 47, notes: 'A ghoul' },
    { name: '<b>Mirela</b>', wisdom: 16 },
  ]
  await app.call('campaigns.create', { name: 'Fog', party })
  await page.goto(app.url)
  await page.getByRole('navigation').getByRole('button', { name: 'Display' }).click()
  const opening = context.waitForEvent('page')
  await page.getByRole('button', { name: 'Open the display' }).click()
  const tv = await opening
  await expect(tv.getByRole('article')).toHaveText([/Tobren\s+Steady/, /<b>Mirela<\/b>\s+Steady/])

  await app.call('play.act', { command: { type: 'check', who: ['0c0'], loss: '4', cause: 'The choir' } })
  await expect(tv.getByRole('status')).toHaveText('Tobren grows uneasy.')
  await expect(page.getByRole('figure')).toContainText('Tobren grows uneasy.')
  expect(await tv.locator('main').ariaSnapshot()).not.toMatch(/43|ghoul|choir/)
  await expectAccessible(tv)

  await page.getByLabel('What players see of Tobren').selectOption('Numbers')
  await expect(tv.getByRole('article').first()).toContainText('43 of 60')
  await page.getByRole('radio', { name: 'Hidden' }).check()
  await expect(tv.getByRole('article')).toHaveCount(1)

  async function choose(buffer: Buffer) {
    const chooser = page.waitForEvent('filechooser')
    await page.getByRole('button', { name: 'Add Tobren’s portrait' }).click()
    await (await chooser).setFiles({ name: 'tobren.png', mimeType: 'image/png', buffer })
  }
  await choose(Buffer.from('Not a picture'))
  await expect(page.getByRole('alert').filter({ hasText: 'not a PNG' })).toBeVisible()
  await choose(PNG.subarray(0, 40))
  await expect(page.getByRole('alert').filter({ hasText: 'damaged' })).toBeVisible()
  await choose(PNG)
  await expect(tv.locator('img')).toHaveJSProperty('naturalWidth', PNG.readUInt32BE(16))
  await expectAccessible(page)

  await page.getByRole('navigation').getByRole('button', { name: 'Play', exact: true }).click()
  await page.keyboard.press('b')
  await expect(tv.getByRole('article')).toHaveCount(0)
  await expectAccessible(tv)
  await page.getByRole('button', { name: 'Curtain down' }).click()
  await expect(tv.locator('img')).toBeVisible()
})

test('twelve characters read from across a room, and thirty still fit', async ({ app, page }) => {
  const some = (count: number) =>
    Array.from({ length: count }, (_, n) => ({ name: `Ysolde ${n}`, wisdom: 12 }))
  await app.call('campaigns.create', { name: 'Fog', party: some(12) })
  const who = some(12).map((_, n) => `0c${n}`)
  for (const id of who) {
    await app.call('display.setPortrait', { who: id, data: PNG.toString('base64') })
    await app.call('play.act', { command: { type: 'impose', who: id, kind: 'short', effect: 'flight' } })
  }
  await app.call('play.act', { command: { type: 'advance', seconds: 6 } })
  await page.goto(app.playersUrl)
  await expect(page.getByRole('article')).toHaveCount(12)

  for (const height of [2160, 720]) {
    await page.setViewportSize({ width: (height * 16) / 9, height })
    await expect.poll(async () => (await measure(page)).spilling).toBe(0)
    await expect.poll(async () => (await measure(page)).smallestName).toBeGreaterThan(0.04)
    await expect(page.getByRole('article').last()).toBeInViewport({ ratio: 1 })
  }

  await app.call('play.act', { command: { type: 'join', party: some(18) } })
  await app.call('play.annotate', { about: 'campaign', visibility: 'numbers' })
  await app.call('play.act', { command: { type: 'check', who, loss: '1d6/3d6' } })
  await expect(page.getByRole('status').getByRole('paragraph')).toHaveCount(12)
  await expect(page.getByRole('article')).toHaveCount(30)
  await expect.poll(async () => (await measure(page)).spilling).toBe(0)
})

for (const size of [4, 8]) {
  test(`${size} characters’ names stay in line, whatever befalls one of them`, async ({ app, page }) => {
    const party = Array.from({ length: size }, (_, n) => ({ name: `Ada ${n}`, wisdom: 12 }))
    await app.call('campaigns.create', { name: 'Fog', party })
    for (const effect of ['flight', 'babbling', 'strange-appetite', 'hallucinations'] as const)
      await app.call('play.act', { command: { type: 'impose', who: '0c0', kind: 'short', effect } })
    await page.goto(app.playersUrl)

    const [stricken, neighbour] = [0, 1].map((n) => page.getByRole('heading', { name: `Ada ${n}` }))
    const place = async (name = stricken!) => {
      const { y, height } = (await name.boundingBox())!
      return [y, height]
    }
    await expect(async () => expect(await place(stricken)).toEqual(await place(neighbour))).toPass()
    await expect.poll(async () => (await measure(page)).spilling).toBe(0)
  })
}

test('secrets are revealed and hidden again from the command bar', async ({ app, page, context }) => {
  await app.call('campaigns.create', { name: 'Fog', party: [{ name: 'Tobren', wisdom: 12, sanity: 47 }] })
  await app.call('play.act', { command: { type: 'impose', who: '0c0', kind: 'indefinite', effect: 'sleep' } })
  await app.call('play.act', { command: { type: 'check', who: ['0c0'], loss: '4', cause: 'The choir' } })
  const tv = await context.newPage()
  await tv.goto(app.playersUrl)
  await page.goto(app.url)
  await expect(page.getByRole('meter')).toBeVisible()
  async function enter(line: string) {
    await page.keyboard.press('/')
    await page.getByRole('combobox', { name: 'Command' }).fill(line)
    await page.keyboard.press('Enter')
    await expect(page.getByRole('dialog')).toHaveCount(0)
  }

  for (const [secret, shown] of [
    ['cause', 'The choir'],
    ['insanity tobren', 'Sleep disorder'],
  ] as const) {
    await enter(`reveal ${secret}`)
    await expect(tv.getByRole('main')).toContainText(shown)
    await enter(`hide ${secret}`)
    await expect(tv.getByRole('main')).not.toContainText(shown)
  }
  await enter('tobren numbers')
  await expect(tv.getByRole('article')).toContainText('43 of 60')
})
