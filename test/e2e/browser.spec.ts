import { expect, test } from './app'
import { launch } from './launch'
import { checkParty, SMALL_CAMPAIGN } from './party'
import { expectSanity } from './seat'

test('two GM tabs stay in step, and what they showed survives a kill', async ({ app, page, context }) => {
  await app.call('campaigns.create', SMALL_CAMPAIGN)
  const other = await context.newPage()
  await page.goto(app.url)
  await other.goto(app.url)

  await checkParty(page, '2')
  await expectSanity(other, 'Tobren', 68)
  await other.getByRole('button', { name: 'Undo' }).click()
  await expectSanity(page, 'Tobren', 70)
  await checkParty(other, '1')
  await expectSanity(page, 'Tobren', 69)

  await app.kill()
  await expect(page.getByRole('alert').filter({ hasText: 'stopped' })).toBeVisible()
  await app.restart()
  await page.goto(app.url)
  await expectSanity(page, 'Tobren', 69)
})

test('a page that lost its connection catches up by itself', async ({ app, page }) => {
  await app.call('campaigns.create', SMALL_CAMPAIGN)
  let reachable = true
  let cut = async () => {}
  await page.routeWebSocket(/./, (socket) => {
    if (!reachable) return socket.close()
    socket.connectToServer()
    cut = () => socket.close()
  })
  await page.goto(app.url)
  await checkParty(page, '2')
  await expectSanity(page, 'Tobren', 68)
  const entry = page.getByRole('region', { name: 'Log' }).getByText(/loses 2/)
  await expect(entry).toBeVisible()

  reachable = false
  await cut()
  const stopped = page.getByRole('alert').filter({ hasText: 'stopped' })
  await expect(stopped).toBeVisible()
  await app.call('play.undo', {})
  reachable = true
  await expectSanity(page, 'Tobren', 70)
  await expect(entry).toHaveCount(0)
  await expect(stopped).toBeHidden()
})

test('the page is given the players’ address, and does its own printing', async ({ app }) => {
  expect(await app.call('host.about', {})).toMatchObject({ kind: 'browser', dataDir: app.dataDir })
  expect(await app.call('host.openPlayers', {})).toEqual({ url: app.playersUrl })
  expect(await app.call('host.savePdf', { fileName: 'Fog', paper: 'A4' })).toBe('left-to-page')
})

test('--demo makes the sample once, and then keeps it', async ({ folder }) => {
  const listings = []
  for (const dataDir of [folder, folder]) {
    const app = await launch({ dataDir, demo: true })
    listings.push(await app.call('campaigns.list', {}).finally(app.stop))
  }
  expect(listings[0]).toHaveLength(1)
  expect(listings[1]).toEqual(listings[0])
})
