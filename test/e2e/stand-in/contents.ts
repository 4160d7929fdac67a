import { EventEmitter } from 'node:events'
import { readFileSync } from 'node:fs'
import type { BrowserContext, Page } from '@playwright/test'

export interface Surroundings {
  context: BrowserContext
  ipcMain: EventEmitter
  handlers: Record<string, (request: { url: string }) => Promise<Response>>
  answers: { printFailure: string }
}

/** Runs a preload script as a sandbox does: it can require `electron` and nothing else. */
const sandboxed = (script: string) => `{
  const electron = {
    contextBridge: { exposeInMainWorld: (name, api) => (window[name] = api) },
    ipcRenderer: {
      send: (...message) => void toMain(...structuredClone(message)),
      on: (channel, listener) => addEventListener(channel, (event) => listener({}, event.detail)),
    },
  }
  const require = (name) => {
    if (name !== 'electron') throw new Error('A sandboxed preload cannot require ' + name)
    return electron
  }
  ;((require, exports) => { ${script}\n })(require, {})
}`

/** A window's `webContents`. Chromium cannot load `scheme://host/`, so its page is at `http://host.localhost/`. */
export class StandInContents extends EventEmitter {
  page!: Page
  readonly mainFrame = { url: '', parent: null }
  readonly sent: string[] = []
  windowOpenHandler = () => ({ action: 'allow' })
  private destroyed = false

  constructor(
    private readonly around: Surroundings,
    private readonly preload: string,
  ) {
    super()
  }

  async load(url: string) {
    const { context, ipcMain, handlers } = this.around
    const { protocol, host } = new URL(url)
    const page = await context.newPage()
    this.mainFrame.url = url
    await page.route('**', async (route) => {
      const { pathname } = new URL(route.request().url())
      const response = await handlers[protocol.slice(0, -1)]!({ url: new URL(pathname, url).href })
      const body = Buffer.from(await response.arrayBuffer())
      await route.fulfill({ status: response.status, headers: Object.fromEntries(response.headers), body })
    })
    await page.exposeFunction('toMain', (channel: string, ...args: unknown[]) => {
      ipcMain.emit(channel, { sender: this, senderFrame: this.mainFrame }, ...args)
    })
    await page.addInitScript(sandboxed(readFileSync(this.preload, 'utf8')))
    this.page = page
    await page.goto(`http://${host}.localhost/`)
  }

  send(channel: string, text: string) {
    if (this.destroyed) throw new Error('Object has been destroyed')
    this.sent.push(text)
    this.page
      .evaluate(([name, detail]) => dispatchEvent(new CustomEvent(name!, { detail })), [channel, text])
      // Electron too drops a message to a page that has gone.
      .catch(() => {})
  }

  /** As in Electron, only a `char` event would type anything. */
  sendInputEvent({ type, keyCode, modifiers }: { type: string; keyCode: string; modifiers: string[] }) {
    if (this.destroyed) throw new Error('Object has been destroyed')
    const key = {
      key: keyCode,
      code: `Key${keyCode.toUpperCase()}`,
      repeat: modifiers.includes('isautorepeat'),
      bubbles: true,
      cancelable: true,
    }
    this.page
      .evaluate(([name, init]) => document.activeElement!.dispatchEvent(new KeyboardEvent(name, init)), [
        type.toLowerCase(),
        key,
      ] as const)
      .catch(() => {})
  }

  print(_options: unknown, done: (success: boolean, reason: string) => void) {
    const { printFailure } = this.around.answers
    done(!printFailure, printFailure)
  }

  printToPDF = ({ pageSize, preferCSSPageSize }: any) =>
    this.page.pdf({ format: pageSize, preferCSSPageSize })
  setWindowOpenHandler = (handler: () => { action: string }) => (this.windowOpenHandler = handler)
  isDestroyed = () => this.destroyed

  destroy() {
    this.destroyed = true
    this.emit('destroyed')
  }
}
