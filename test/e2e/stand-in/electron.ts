import { EventEmitter, once } from 'node:events'
import { existsSync } from 'node:fs'
import type { BrowserContext } from '@playwright/test'
import type { Surroundings } from './contents'
import { StandInWindow } from './window'

export const LAPTOP = display(1, 'Built-in', { x: 0, y: 0, width: 1440, height: 900 })
export const TV = display(2, '', { x: 1440, y: 0, width: 1920, height: 1080 })

function display(id: number, label: string, bounds: { x: number; y: number; width: number; height: number }) {
  return { id, label, bounds, size: bounds }
}

/**
 * As much of the `electron` module as the shell uses, with Chromium pages for windows.
 * It throws where Electron's documentation says that a call is too early or too late.
 */
export function standInElectron(context: BrowserContext, root: string, { alone = true } = {}) {
  const seen = {
    exit: undefined as number | undefined,
    paths: {} as Record<string, string>,
    lockedOn: undefined as string | undefined,
    schemes: [] as any[],
    windows: [] as StandInWindow[],
    focused: undefined as StandInWindow | undefined,
    menu: [] as any[],
    errors: [] as string[],
    shown: [] as string[],
    session: {} as Record<string, any>,
    keptAwake: new Set<number>(),
    saveDialog: undefined as any,
  }
  /** What the GM will do in the next dialog. */
  const answers = { savePath: '', printFailure: '' }
  const around: Surroundings = { context, ipcMain: new EventEmitter(), handlers: {}, answers }

  let ready = false
  function when<Call extends (...args: any[]) => unknown>(isReady: boolean, call: Call) {
    return (...args: Parameters<Call>) => {
      if (ready !== isReady) throw new Error(`Called too ${ready ? 'late' : 'early'}: ${call}`)
      return call(...args)
    }
  }

  const app = Object.assign(new EventEmitter(), {
    getAppPath: () => root,
    getVersion: () => '0.0.0',
    getPath: (name: string) => seen.paths[name] ?? `/${name}`,
    setPath: when(false, (name, path) => {
      if (!existsSync(path)) throw new Error(`No such folder: ${path}`)
      seen.paths[name] = path
    }),
    requestSingleInstanceLock: when(false, () => ((seen.lockedOn = seen.paths.userData), alone)),
    whenReady: () => new Promise(setImmediate).then(() => (ready = true)),
    exit: (code: number) => (seen.exit = code),
    async quit() {
      const open = seen.windows.filter((window) => !window.isDestroyed())
      await Promise.all(open.map((window) => (window.close(), once(window, 'closed'))))
      if (!prevented(app, 'will-quit')) seen.exit ??= 0
    },
  })

  class BrowserWindow extends StandInWindow {
    static fromWebContents = (contents: unknown) =>
      seen.windows.find((w) => w.webContents === contents) ?? null

    constructor(options: any) {
      super(options, seen, around)
      when(true, () => seen.windows.push(this))()
    }
  }

  const defaultSession = Object.assign(new EventEmitter(), {
    setPermissionRequestHandler: when(true, (handler) => (seen.session.request = handler)),
    setPermissionCheckHandler: when(true, (handler) => (seen.session.check = handler)),
    setSpellCheckerLanguages: when(true, (languages) => (seen.session.languages = languages)),
    setSpellCheckerEnabled: when(true, (on) => (seen.session.spelling = on)),
  })

  const electron = {
    app,
    BrowserWindow,
    ipcMain: around.ipcMain,
    session: { defaultSession },
    protocol: {
      registerSchemesAsPrivileged: when(false, (schemes) => (seen.schemes = schemes)),
      handle: when(true, (scheme, handler) => (around.handlers[scheme] = handler)),
    },
    screen: {
      getAllDisplays: when(true, () => [LAPTOP, TV]),
      getDisplayMatching: when(true, ({ x }) => (x < TV.bounds.x ? LAPTOP : TV)),
    },
    Menu: {
      buildFromTemplate: (template: any[]) => template,
      setApplicationMenu: when(true, (menu) => (seen.menu = menu.flatMap((item: any) => item.submenu ?? []))),
    },
    dialog: {
      showErrorBox: (_title: string, message: string) => seen.errors.push(message),
      showSaveDialog: when(true, async (_window, options) => {
        seen.saveDialog = options
        return { canceled: !answers.savePath, filePath: answers.savePath }
      }),
    },
    shell: { openPath: async (path: string) => (seen.shown.push(path), '') },
    powerSaveBlocker: {
      start: () => (seen.keptAwake.add(seen.windows.length), seen.windows.length),
      stop: (id: number) => seen.keptAwake.delete(id),
    },
  }
  return { electron, seen, answers }
}

/** Emits an event, and tells whether a listener prevented its default. */
export function prevented(emitter: EventEmitter, name: string, details = {}) {
  let prevented = false
  emitter.emit(name, { ...details, preventDefault: () => (prevented = true) })
  return prevented
}
