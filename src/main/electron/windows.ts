import { join } from 'node:path'
import { app, BrowserWindow, powerSaveBlocker, screen } from 'electron'
import type {
  BrowserWindowConstructorOptions,
  Input,
  KeyboardInputEvent,
  Rectangle,
  WebContents,
} from 'electron'
import type { Role } from '../../shared/api'
import { showTextMenu } from './menu'
import { isPage, pageUrl } from './protocol'

const CURTAIN_KEY = 'b'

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
    // `destroy` would skip the system's own way out of full screen.
    this.players?.close()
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
    window.webContents.on('before-input-event', (_event, input) => {
      switchFullScreen(window, input)
      this.forwardCurtainKey(input)
    })
    // A full-screen window takes the keyboard even so: on Linux as it is shown, on macOS a moment later.
    window.showInactive()
    window.on('enter-full-screen', () => this.returnKeyboard(window))
    await window.loadURL(pageUrl('players'))
    this.returnKeyboard(window)
  }

  /** Not where the two share a display: focus would lift the GM's secrets over the players' view. */
  private returnKeyboard(players: BrowserWindow): void {
    if (players.isDestroyed() || this.gm.isDestroyed() || !players.isFocused()) return
    if (displayOf(players) !== displayOf(this.gm)) this.gm.focus()
  }

  /** No `char` event follows, so the key types nothing into a field that the GM is not looking at. */
  private forwardCurtainKey({ type, key, modifiers }: Input): void {
    if (key.toLowerCase() !== CURTAIN_KEY || this.gm.isDestroyed()) return
    this.gm.webContents.sendInputEvent({ type, keyCode: CURTAIN_KEY, modifiers } as KeyboardInputEvent)
  }

  roleOf(contents: WebContents): Role | undefined {
    const window = BrowserWindow.fromWebContents(contents)
    if (window === this.gm) return 'gm'
    return window === this.players ? 'players' : undefined
  }
}

export function displayOf(window: BrowserWindow): number {
  return screen.getDisplayMatching(window.getBounds()).id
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
