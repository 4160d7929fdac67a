import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { _electron } from '@playwright/test'
import { expect, test } from './app'
import { launch, ROOT } from './launch'
import { checkParty, runFromBar, saveSummaryAsPdf, SMALL_CAMPAIGN } from './party'
import { expectSanity } from './seat'

// Asking the package for its binary would start a download, so this looks for the installer's own mark.
const installed = existsSync(join(ROOT, 'node_modules', 'electron', 'path.txt'))
const headless = process.platform === 'linux' && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY
const obstacle = !installed
  ? 'Electron’s binary is not installed: run “npx install-electron”'
  : headless && 'Electron has no screen: use xvfb-run'

test(`a check, the players’ window and a PDF in Electron${obstacle ? ` (${obstacle})` : ''}`, async ({
  folder,
}) => {
  test.skip(Boolean(obstacle), String(obstacle))

  const setUp = await launch({ dataDir: folder })
  await setUp.call('campaigns.create', SMALL_CAMPAIGN).finally(setUp.stop)

  const electron = await _electron.launch({
    args: [ROOT, `--data-dir=${folder}`],
    // The workflow sets the sandbox up. Another machine may not have it.
    chromiumSandbox: Boolean(process.env.GITHUB_ACTIONS),
  })
  try {
    const gm = await electron.firstWindow()
    await checkParty(gm, '2')
    await expectSanity(gm, 'Tobren', 68)
    expect(await gm.evaluate(() => 'require' in window || 'process' in window)).toBe(false)

    const opened = electron.waitForEvent('window')
    await runFromBar(gm, 'Open the players’ display')
    const players = await opened
    await expect(players.getByText('Tobren').first()).toBeVisible()
    await expect(players.locator('body')).not.toContainText('68')

    const pdf = join(folder, 'summary.pdf')
    await electron.evaluate(({ dialog }, filePath) => {
      dialog.showSaveDialog = async () => ({ canceled: false, filePath })
    }, pdf)
    await saveSummaryAsPdf(gm)
    await expect.poll(() => existsSync(pdf)).toBe(true)
    expect(readFileSync(pdf, 'latin1')).toMatch(/^%PDF-/)
  } finally {
    await electron.close()
  }
})
