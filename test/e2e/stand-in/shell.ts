import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { compileFunction } from 'node:vm'
import { expect, type BrowserContext } from '@playwright/test'
import manifest from '../../../package.json' with { type: 'json' }
import { ROOT } from '../launch'
import { standInElectron } from './electron'

// Each fresh load of electron-store adds its own signal listeners to this one process.
process.setMaxListeners(0)

/** Runs the built main process against the stand-in, until it has shown its window or exited. */
export async function startShell(context: BrowserContext, args: string[], options?: { alone: boolean }) {
  const standIn = standInElectron(context, ROOT, options)
  const { seen, electron } = standIn
  const logged: unknown[] = []
  load(join(ROOT, manifest.main), electron, {
    process: Object.create(process, { argv: { value: ['electron', ROOT, ...args] } }),
    console: { ...console, error: (message: unknown) => logged.push(message) },
  })
  await expect.poll(() => seen.exit !== undefined || seen.windows[0]?.state.shown).toBe(true)

  const gm = seen.windows[0]!
  let lastId = 1_000_000
  return {
    ...standIn,
    logged,
    gm,
    choose: (label: string) => seen.menu.find((item) => item.label === label).click(),

    /** Asks through a window's preload bridge, as its page would, and gives the result. */
    async ask(name: string, input = {}, { webContents } = gm) {
      const id = ++lastId
      const message = JSON.stringify({ id, name, input })
      await webContents.page.evaluate((text) => (window as any).witsEnd.send(text), message)
      const answer = () => webContents.sent.map((text) => JSON.parse(text)).find((sent) => sent.id === id)
      await expect.poll(answer).toBeDefined()
      return answer().result
    },

    async quit() {
      if (gm && !gm.isDestroyed()) gm.close()
      await expect.poll(() => seen.exit).toBeDefined()
    },
  }
}

/** `require`, but afresh for each launch, and with `electron` and some globals replaced. */
function load(file: string, electron: unknown, globals: object, loaded = new Map<string, object>()): unknown {
  if (loaded.has(file)) return loaded.get(file)
  const real = createRequire(file)
  const require = (name: string) => {
    if (name === 'electron') return electron
    return name.startsWith('.') ? load(real.resolve(name), electron, globals, loaded) : real(name)
  }
  const exports = {}
  loaded.set(file, exports)
  const scope = { ...globals, require, exports, __filename: file }
  compileFunction(readFileSync(file, 'utf8'), Object.keys(scope), { filename: file })(...Object.values(scope))
  return exports
}
