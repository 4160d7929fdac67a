import { join } from 'node:path'
import { app, BrowserWindow, powerSaveBlocker } from 'electron'
import type { BrowserWindowConstructorOptions, Input, Rectangle, WebContents } from 'electron'
import type { Role } from '../../shared/api'
import { showTextMenu } from './menu'
import { isPage, pageUrl } from './protocol'

export class Windows {
  readonly gm = createWindow('gm', {
    width: 1366,
    height: 850,
    minWidth: 560,
    minHeight: 480,
    name: 'gm',
    windowStatePersistence: true,
  })
  private players: BrowserWindow | undefined

  async openGm(): Promise<void> {
    this.gm.on('closed', () => app.quit())
    this.gm.webContents.on('context-menu', (_event, target) => showTextMenu(this.gm, target))
    await this.gm.loadURL(pageUrl('gm'))
    this.gm.show()
  }

  raiseGm(): void {
    if (this.gm.isDestroyed()) return
    if (this.gm.isMinimized()) this.gm.restore()
    this.gm.show()
  }

  /** Fills `bounds`, if given. The window is made anew, as one that is full screen cannot be moved. */
  async openPlayers(bounds?: Rectangle): Promise<void> {
    this.players?.destroy()
    const window = createWindow('players', {
      ...(bounds ? { ...bounds, fullscreen: true } : { width: 1280, height: 720 }),
      backgroundColor: '#000',
    })
    this.players = window
    const awake = powerSaveBlocker.start('prevent-display-sleep')
    window.on('closed', () => {
      powerSaveBlocker.stop(awake)
      if (this.players === window) this.players = undefined
    })
    window.removeMenu()
    window.webContents.on('before-input-event', (_event, input) => switchFullScreen(window, input))
    // The GM keeps the keyboard, and with it the curtain key.
    window.showInactive()
    await window.loadURL(pageUrl('players'))
  }

  roleOf(contents: WebContents): Role | undefined {
    const window = BrowserWindow.fromWebContents(contents)
    if (window === this.gm) return 'gm'
    return window === this.players ? 'players' : undefined
  }
}

function createWindow(role: Role, options: BrowserWindowConstructorOptions): BrowserWindow {
  const window = new BrowserWindow({
    ...options,
    show: false,
    icon: join(app.getAppPath(), 'resources', 'icon.png'),
    webPreferences: {
      preload: join(app.getAppPath(), 'out', 'preload', 'preload.cjs'),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
    },
  })
  window.webContents.setWindowOpenHandler(() => ({ action: 'deny' }))
  window.webContents.on('will-frame-navigate', (event) => {
    if (!isPage(event.url, role)) event.preventDefault()
  })
  return window
}

function switchFullScreen(window: BrowserWindow, { type, key }: Input): void {
  if (type !== 'keyDown') return
  if (key === 'F11') window.setFullScreen(!window.isFullScreen())
  if (key === 'Escape') window.setFullScreen(false)
}
