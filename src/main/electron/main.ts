import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { app, dialog } from 'electron'
import { Refused } from '../../shared/result'
import { REFUSED_EXIT } from '../launch/exit'
import { parseFlags, type Flags } from '../launch/flags'
import { launchService, openSample, turnOnPhones } from '../launch/service'
import { electronHost } from './host'
import { carryMessages } from './ipc'
import { installMenu } from './menu'
import { registerScheme, servePages } from './protocol'
import { confineSession } from './session'
import { Windows } from './windows'

async function main(): Promise<void> {
  // Up to the first await, this is what Electron needs done before it is ready.
  const flags = parseFlags(process.argv.slice(1), { cwd: process.cwd(), strict: false })
  useFolder(flags.dataDir)
  if (!app.requestSingleInstanceLock({ demo: flags.demo })) {
    console.error(`Wits End is already running on ${flags.dataDir}. Its window has been brought forward.`)
    return app.exit(REFUSED_EXIT)
  }
  registerScheme()
  await app.whenReady()

  const pages = join(app.getAppPath(), 'out', 'renderer')
  servePages(pages)
  confineSession()
  const windows = new Windows()
  const host = electronHost(windows)
  const service = await launchService(flags, { host, pages })
  await turnOnPhones(service, flags)
  const tellGm = carryMessages(service, windows)
  installMenu({
    choose: (choice) => tellGm({ topic: 'menu', choice }),
    openPlayers: () => host.openPlayers(),
    showDataFolder: () => host.showFolder(flags.dataDir).catch(showError),
  })

  app.on('second-instance', (_event, _argv, _cwd, data) => {
    windows.raiseGm()
    if ((data as Partial<Flags> | null)?.demo) void openSample(service)
  })
  app.once('will-quit', (event) => {
    event.preventDefault()
    service.close().then(() => app.exit(0), fail)
  })
  await windows.openGm()
}

/** The single-instance lock follows `userData`. Chromium's caches are kept apart from the campaigns. */
function useFolder(dataDir: string): void {
  const sessionData = join(dataDir, 'chromium')
  mkdirSync(sessionData, { recursive: true })
  app.setPath('userData', dataDir)
  app.setPath('sessionData', sessionData)
}

function showError(error: unknown): void {
  console.error(error instanceof Refused ? error.message : error)
  dialog.showErrorBox('Wits End', error instanceof Error ? error.message : String(error))
}

function fail(error: unknown): void {
  showError(error)
  app.exit(error instanceof Refused ? REFUSED_EXIT : 1)
}

main().catch(fail)
