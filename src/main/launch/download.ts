import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, readdirSync, rmSync, statSync } from 'node:fs'
import { createRequire } from 'node:module'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { sum } from '../../shared/collections'

const NOTICE_MS = 4000
const STALL_MS = 15_000

const load = createRequire(import.meta.url)

/** The path of Electron's binary, which is downloaded the first time. Nothing if it cannot be had. */
export async function fetchElectron(): Promise<string | undefined> {
  try {
    if (!process.env.ELECTRON_OVERRIDE_DIST_PATH) await install(load.resolve('electron/install.js'))
    return load('electron') as string
  } catch {
    return undefined
  }
}

/** A slow download may take as long as it needs, but one that writes nothing for a while is given up. */
async function install(script: string): Promise<void> {
  const scratch = mkdtempSync(join(tmpdir(), 'wits-end-download-'))
  const env = { ...process.env, TMPDIR: scratch, TEMP: scratch }
  const installer = spawn(process.execPath, [script], { stdio: 'ignore', env })

  let written = 0
  const watchdog = setInterval(() => {
    const before = written
    written = bytesIn(scratch) + bytesIn(join(dirname(script), 'dist'))
    if (written === before) installer.kill()
  }, STALL_MS)
  const notice = setTimeout(() => {
    if (bytesIn(scratch) > 0) console.error('Downloading Electron, this once…')
  }, NOTICE_MS)

  const [exit] = await once(installer, 'exit')
  clearInterval(watchdog)
  clearTimeout(notice)
  rmSync(scratch, { recursive: true, force: true })
  if (exit !== 0) throw new Error('Electron was not installed.')
}

function bytesIn(path: string): number {
  try {
    const stats = statSync(path)
    if (!stats.isDirectory()) return stats.size
    return sum(readdirSync(path), (name) => bytesIn(join(path, name)))
  } catch {
    // The installer makes and moves files as we count.
    return 0
  }
}
