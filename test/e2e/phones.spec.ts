import type { WebSocketRoute } from '@playwright/test'
import { expect, expectAccessible, test } from './app'
import { PHONE, seatPhone } from './phones'
import { button, latest, seat } from './seat'

const NAMES = ['Tobren', 'Mirela', 'Ysolde', 'Oda', 'Brannoch']

test.use({ phones: true })

test('a double tap opens a whisper, and does not put it away again', async ({ app, page, browser }) => {
  const { ids } = await seat(app, page, [{ name: 'Tobren', wisdom: 10 }])
  const context = await browser.newContext(PHONE)
  const phone = await seatPhone(context, app.call, app.phonesUrl, ids)
  await app.call('players.whisper', { who: ids, text: 'It blinks' })
  await button(phone, 'Read a whisper').dblclick()
  await expect(button(phone, 'Put it away')).toBeEnabled()
  await context.close()
})

test('an evening with the display and five phones', async ({ app, page, context, browser }) => {
  test.slow()
  const party = NAMES.map((name) => ({ name, wisdom: 10 }))
  const { ids, play } = await seat(app, page, party)
  await app.call('play.annotate', { about: 'campaign', visibility: 'numbers' })
  const display = await context.newPage()
  await display.goto(app.playersUrl)
  const contexts = await Promise.all(NAMES.map(() => browser.newContext(PHONE)))
  const faults: unknown[] = []
  for (const own of contexts) {
    own.on('weberror', (fault) => faults.push(fault.error()))
    own.on('response', (response) => response.status() >= 400 && faults.push(response.url()))
  }

  // Tobren's line runs through here, so that it can be cut.
  const wifi = { up: true, lines: [] as WebSocketRoute[] }
  await contexts[0].routeWebSocket(/./, (line) =>
    wifi.up ? wifi.lines.push(line, line.connectToServer()) : line.close(),
  )

  await button(page, 'Phones').click()
  await page.getByLabel('Show the code on the display').check()
  await expect(display.getByRole('img', { name: `QR code for ${app.phonesUrl}` })).toBeVisible()
  const tobren = await contexts[0].newPage()
  await tobren.goto(app.phonesUrl)
  await button(tobren, 'Tobren').tap()
  await button(page, 'Let in').click()
  await expect(tobren.getByRole('article', { name: 'Tobren' })).toContainText('50')
  const others = await Promise.all(
    contexts.slice(1).map((own, n) => seatPhone(own, app.call, app.phonesUrl, [ids[n + 1]])),
  )
  const [mirela, ysolde, oda] = others
  await expect(page.getByText(/, connected/)).toHaveCount(5)
  await expectAccessible(page)
  await page.getByLabel('Show the code on the display').uncheck()

  await button(page, 'Play').click()
  await page.getByLabel('Loss', { exact: true }).fill('0/1d4')
  await button(page, 'Check party').click()
  for (const phone of [mirela, ysolde]) {
    await phone.getByLabel('What your dice show').fill('12')
    await button(phone, 'Send').tap()
  }
  await expect(page.getByRole('list', { name: 'From the phones' }).getByRole('listitem')).toHaveCount(2)
  await expectAccessible(oda)

  wifi.up = false
  for (const line of wifi.lines) await line.close()
  await expect(tobren.getByText('Reconnecting')).toBeVisible()
  await expect(page.getByText('Their phone is not connected.')).toBeVisible()
  await tobren.getByLabel('What your dice show').fill('00')
  await button(tobren, 'Send').tap()
  wifi.up = true
  await button(tobren, '3').tap()
  await expect(page.getByLabel(/^Tobren:/)).toHaveCount(0)

  // The GM's window is reloaded, and Brannoch's player has left the room.
  await page.reload()
  await page.getByLabel('Oda: Sanity check').fill('7')
  await page.keyboard.press('Enter')
  await button(page, 'Roll for the rest').click()
  await expect(latest(page)).toContainText('Tobren fails (100 against 50)')
  for (const screen of [display, tobren, oda]) await expect(screen.getByText(/Tobren fails/)).toBeVisible()
  await expect(tobren.getByRole('article')).toContainText('47')

  await page.keyboard.press('Control+k')
  await page.keyboard.type('whisper tobren the portrait blinks')
  await expect(page.getByRole('dialog').getByRole('status')).toContainText('the portrait blinks')
  await page.keyboard.press('Enter')
  await button(tobren, 'Read a whisper').tap()
  await expect(tobren.locator('footer')).toContainText('the portrait blinks')
  await expect.poll(async () => (await app.call('players.whispers', {}))[0].to[0].read).toBe(true)

  await play({ type: 'impose', who: ids[0], kind: 'indefinite' })
  const [{ about, id }] = (await app.call('players.secrets', { who: ids[0] })).secrets
  await app.call('play.annotate', { about, id, told: true })
  await expect(tobren.getByText('Only you know')).toBeVisible()
  await expectAccessible(tobren)
  for (const screen of [display, ...others])
    await expect(screen.getByText(/whisper|blinks|Only you/i)).toHaveCount(0)

  await app.restart()
  await app.call('players.whisper', { who: [ids[1]], text: 'Welcome back' })
  await expect(button(mirela, 'Read a whisper')).toBeVisible()
  expect(faults).toEqual([])
  await Promise.all(contexts.map((own) => own.close()))
})
