import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { test as base, expect } from './app'
import { launch } from './launch'
import { checkParty, runFromBar, saveSummaryAsPdf, SMALL_CAMPAIGN } from './party'
import { expectSanity } from './seat'
import { LAPTOP, prevented, TV } from './stand-in/electron'
import { startShell } from './stand-in/shell'

type Shell = Awaited<ReturnType<typeof startShell>>

// The built Electron shell, preload and pages, against a stand-in for the `electron` module.
const test = base.extend<{ shell: Shell }>({
  shell: async ({ context, folder }, use) => {
    const shell = await startShell(context, [`--data-dir=${folder}`])
    expect(shell.seen.errors).toEqual([])
    await shell.ask('campaigns.create', SMALL_CAMPAIGN)
    await use(shell)
    await shell.quit()
    expect(shell.logged).toEqual([])
  },
})

async function playersWindow({ seen }: Shell, index: number) {
  await expect.poll(() => seen.windows[index]?.webContents.page).toBeDefined()
  await expect(seen.windows[index]!.webContents.page.getByText('Tobren').first()).toBeVisible()
  return seen.windows[index]!
}

test('a check goes through the preload bridge, and the menu undoes play or text', async ({ shell }) => {
  const { page } = shell.gm.webContents
  await checkParty(page, '2')
  await expectSanity(page, 'Tobren', 68)
  await page.reload()
  await expectSanity(page, 'Tobren', 68)

  const loss = page.getByLabel('Loss', { exact: true })
  await loss.clear()
  await loss.pressSequentially('1d6')
  shell.choose('Undo')
  await expect(loss).not.toHaveValue('1d6')
  await expectSanity(page, 'Tobren', 68)

  await loss.blur()
  shell.choose('Undo')
  await expectSanity(page, 'Tobren', 70)
  shell.choose('Redo')
  await expectSanity(page, 'Tobren', 68)
  expect(shell.seen.menu.map((item) => item.role)).toEqual(expect.arrayContaining(['copy', 'paste']))
})

test('windows are confined, and only our own top frames are heard', async ({ shell }) => {
  const { seen, electron, gm } = shell
  expect(seen.schemes).toEqual([
    { scheme: 'wits-end', privileges: { standard: true, secure: true, codeCache: true } },
  ])
  expect(gm.options.webPreferences).toMatchObject({
    sandbox: true,
    contextIsolation: true,
    nodeIntegration: false,
  })
  expect(seen.session).toMatchObject({ spelling: false, languages: [] })
  expect(seen.session.check(gm.webContents, 'clipboard-read')).toBe(false)
  expect(seen.session.check(gm.webContents, 'clipboard-sanitized-write')).toBe(true)
  expect(await new Promise((grant) => seen.session.request(gm.webContents, 'media', grant))).toBe(false)
  expect(gm.webContents.windowOpenHandler()).toEqual({ action: 'deny' })

  const refused = (url: string) => prevented(gm.webContents, 'will-frame-navigate', { url })
  const urls = [
    'https://example.test/',
    'file:///party.csv',
    'wits-end://players/',
    'wits-end://gm/#/library',
  ]
  expect(urls.map(refused)).toEqual([true, true, true, false])

  const sender = gm.webContents
  const own = sender.mainFrame
  const message = JSON.stringify({ id: 0, name: 'host.showDataFolder' })
  for (const event of [
    { sender, senderFrame: null },
    { sender, senderFrame: { ...own, parent: own } },
    { sender, senderFrame: { ...own, url: 'https://example.test/' } },
    { sender: {}, senderFrame: own },
    { sender, senderFrame: own },
  ]) {
    electron.ipcMain.emit('wits-end:message', event, message)
  }
  electron.ipcMain.emit('wits-end:message', { sender, senderFrame: own }, { not: 'text' })
  await shell.ask('host.about')
  expect(seen.shown).toEqual([seen.paths.userData])
  expect(sender.sent.filter((text) => text.includes('not JSON text'))).toHaveLength(1)
})

test('the players’ window fills the chosen display, only listens, and closes with the GM’s', async ({
  shell,
}) => {
  const { seen } = shell
  expect((await shell.ask('host.displays')).value).toEqual([
    { id: LAPTOP.id, label: 'Built-in (1440×900)', current: true },
    { id: TV.id, label: 'Display 2 (1920×1080)', current: false },
  ])
  expect((await shell.ask('host.openPlayers', { display: 9 })).refusal.code).toBe('unknown-display')

  await expectSanity(shell.gm.webContents.page, 'Tobren', 70)
  await runFromBar(shell.gm.webContents.page, 'Open the players’ display')
  const windowed = await playersWindow(shell, 1)
  expect(windowed.state.fullScreen).toBe(false)
  await shell.ask('host.openPlayers', { display: TV.id })
  const players = await playersWindow(shell, 2)
  await expect.poll(() => windowed.state.destroyed).toBe(true)
  expect(players.options).toMatchObject({ ...TV.bounds, webPreferences: shell.gm.options.webPreferences })
  expect(players.state).toMatchObject({ shown: true, fullScreen: true, menu: false })
  expect(seen.keptAwake.size).toBe(1)

  expect((await shell.ask('play.log', {}, players)).refusal.code).toBe('forbidden')
  expect(players.webContents.sent.join()).not.toContain('"topic":"table"')
  players.press('Escape')
  expect(players.state.fullScreen).toBe(false)

  await shell.quit()
  expect(players.state.destroyed).toBe(true)
  expect(seen.keptAwake.size).toBe(0)
})

test('the GM gets the keyboard back from a full-screen window, and B works in either', async ({ shell }) => {
  const { gm, seen } = shell
  await shell.ask('host.openPlayers', { display: TV.id })
  const onTv = await playersWindow(shell, 1)
  await onTv.settled
  expect(gm.isFocused()).toBe(true)

  onTv.press('Escape')
  onTv.press('F11')
  await onTv.settled
  expect(gm.isFocused()).toBe(true)

  // On one display, as with a mirrored TV, the GM's window must stay behind.
  await shell.ask('host.openPlayers', { display: LAPTOP.id })
  const inFront = await playersWindow(shell, 2)
  await inFront.settled
  const name = inFront.webContents.page.getByText('Tobren').first()
  inFront.press('b')
  await expect(name).toBeHidden()
  inFront.press('B')
  await expect(name).toBeVisible()
  expect(inFront.isFocused()).toBe(true)
  await expect.poll(() => onTv.state.destroyed).toBe(true)
  expect(seen.errors).toEqual([])
})

test('printing and saving say what became of them', async ({ shell, folder }) => {
  const { answers, seen, electron } = shell
  const save = () => shell.ask('host.savePdf', { fileName: '../Session 3', paper: 'A4' })
  expect((await save()).value).toBe('cancelled')
  expect(seen.saveDialog.defaultPath).toBe(join('/documents', 'Session 3.pdf'))
  answers.savePath = join(folder, 'missing', 'summary.pdf')
  expect((await save()).refusal.message).toMatch(/^The PDF was not saved/)
  answers.savePath = join(folder, 'summary.pdf')
  await saveSummaryAsPdf(shell.gm.webContents.page)
  await expect.poll(() => existsSync(answers.savePath)).toBe(true)
  expect(readFileSync(answers.savePath, 'latin1')).toMatch(/^%PDF-/)

  const print = (printFailure: string) => {
    answers.printFailure = printFailure
    return shell.ask('host.print', { paper: 'Letter' })
  }
  expect((await print('')).value).toBe('done')
  expect((await print('Print job canceled')).value).toBe('cancelled')
  expect((await print('Invalid printer settings')).refusal.message).toContain('Invalid printer settings')

  electron.session.defaultSession.emit(
    'will-download',
    {},
    {
      getFilename: () => 'party.csv',
      getSavePath: () => '/full/party.csv',
      setSaveDialogOptions: (options: unknown) => (seen.saveDialog = options),
      once: (_done: string, listener: (event: object, state: string) => void) => listener({}, 'interrupted'),
    },
  )
  expect(seen.saveDialog.filters[0].extensions).toEqual(['csv'])
  expect(seen.errors).toEqual(['/full/party.csv could not be written.'])
})

test('the browser host takes up the same campaign and settings', async ({ shell, folder, page }) => {
  await shell.ask('settings.change', { theme: 'paper' })
  await shell.quit()
  expect(shell.seen).toMatchObject({ exit: 0, lockedOn: folder })

  const browser = await launch({ dataDir: folder })
  try {
    await page.goto(browser.url)
    await expectSanity(page, 'Tobren', 70)
    await expect(page.locator('html')).toHaveAttribute('data-theme', 'paper')
  } finally {
    await browser.stop()
  }
})

test('a second copy says so, and hands --demo to the first', async ({ shell, context, folder }) => {
  const second = await startShell(context, [`--data-dir=${folder}`, '--demo'], { alone: false })
  expect(second.seen).toMatchObject({ exit: 2, windows: [] })
  expect(second.logged.join()).toContain(`already running on ${folder}`)

  shell.seen.focused = undefined
  shell.electron.app.emit('second-instance', {}, [], '/', { demo: true })
  expect(shell.gm.isFocused()).toBe(true)
  const { page } = shell.gm.webContents
  await expect(page.getByRole('meter', { name: /Sanity/ }).nth(3)).toBeVisible()
})

test('a folder that the browser host is using is refused in a dialog', async ({ app, context }) => {
  const { seen } = await startShell(context, [`--data-dir=${app.dataDir}`])
  expect(seen).toMatchObject({ exit: 2, errors: [expect.stringContaining('already running')] })
})
