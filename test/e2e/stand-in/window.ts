import { EventEmitter } from 'node:events'
import { setTimeout } from 'node:timers/promises'
import { StandInContents, type Surroundings } from './contents'

interface Desktop {
  focused: StandInWindow | undefined
  errors: string[]
}

const ANIMATION_MS = 50

/** A `BrowserWindow` with the worst habits of macOS and Linux together. */
export class StandInWindow extends EventEmitter {
  readonly webContents: StandInContents
  readonly state = { shown: false, fullScreen: false, menu: true, destroyed: false }
  /** Resolves when the window has finished going full screen. */
  settled: Promise<unknown> = Promise.resolve()
  private loading: Promise<unknown> = Promise.resolve()

  constructor(
    readonly options: any,
    private readonly desktop: Desktop,
    around: Surroundings,
  ) {
    super()
    this.webContents = new StandInContents(around, options.webPreferences.preload)
  }

  loadURL = (url: string) => (this.loading = this.webContents.load(url))
  show = () => ((this.state.shown = true), this.focus())
  focus = this.whileAlive(() => void (this.desktop.focused = this))
  isFocused = this.whileAlive(() => this.desktop.focused === this)
  getBounds = this.whileAlive(() => ({ x: this.options.x ?? 0 }))
  removeMenu = () => (this.state.menu = false)
  isFullScreen = () => this.state.fullScreen
  isMinimized = () => false
  isDestroyed = () => this.state.destroyed
  close = this.whileAlive(() => void setTimeout(ANIMATION_MS).then(() => this.vanish()))

  showInactive() {
    this.state.shown = true
    if (this.options.fullscreen) this.setFullScreen(true)
  }

  /** Going full screen takes the keyboard at once, and again when the animation ends, after the page has loaded. */
  setFullScreen(on: boolean) {
    this.state.fullScreen = on
    if (!on) return
    this.focus()
    this.settled = setTimeout(ANIMATION_MS).then(async () => {
      await this.loading
      await setTimeout(ANIMATION_MS)
      if (this.state.destroyed) return
      this.focus()
      this.emit('enter-full-screen')
    })
  }

  destroy() {
    if (this.state.fullScreen) this.desktop.errors.push('A window was destroyed while it was full screen.')
    this.vanish()
  }

  /** Someone clicks on this window, and presses a key. */
  press(key: string) {
    this.focus()
    for (const type of ['keyDown', 'keyUp'])
      this.webContents.emit('before-input-event', {}, { type, key, modifiers: [] })
  }

  private vanish() {
    if (this.state.destroyed) return
    this.state.destroyed = true
    this.webContents.destroy()
    this.emit('closed')
  }

  private whileAlive<Result>(call: () => Result) {
    return () => {
      if (this.state.destroyed) throw new Error('Object has been destroyed')
      return call()
    }
  }
}
