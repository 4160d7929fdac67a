import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { dirname, join } from 'node:path'
import { fetchElectron } from './download'
import type { Flags } from './flags'
import { REFUSED_EXIT, STOP_SIGNALS } from './exit'

type Outcome = { exit: number } | { failure: string; remedy?: string }

/** The ways to end that someone meant. */
const MEANT = new Set<unknown>([0, REFUSED_EXIT, 'SIGKILL', ...STOP_SIGNALS])

/** Chromium's last words where user namespaces are restricted, as on Ubuntu 24.04 (electron/electron#42510). */
const NO_SANDBOX = /SUID sandbox helper|No usable sandbox/

/** Runs the Electron app in `root` to its end. Gives its exit code, or why it failed. */
export async function runOnDesktop(flags: Flags, root: string): Promise<Outcome> {
  const args = [root, `--data-dir=${flags.dataDir}`, ...(flags.demo ? ['--demo'] : [])]
  if (flags.phones) args.push(`--phones=${flags.phones === true ? '' : flags.phones}`)
  return fetchElectron().then(
    (binary) =>
      run(binary, args).catch((error) => ({ failure: `Electron could not start (${cause(error)})` })),
    (error) => ({ failure: `Electron’s binary could not be downloaded (${cause(error)})` }),
  )
}

async function run(binary: string, args: string[]): Promise<Outcome> {
  // An editor that is itself built on Electron may leave this set in its terminal.
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined }
  const child = spawn(binary, args, { stdio: ['inherit', 'inherit', 'pipe'], env })
  let lacksSandbox = false
  child.stderr.on('data', (text) => (lacksSandbox ||= NO_SANDBOX.test(text))).pipe(process.stderr)

  const stop = (): void => void child.kill()
  for (const signal of STOP_SIGNALS) process.on(signal, stop)
  const [exit, signal] = await once(child, 'exit').finally(() => {
    for (const signal of STOP_SIGNALS) process.off(signal, stop)
  })
  if (child.killed || MEANT.has(signal ?? exit)) return { exit: exit ?? 1 }

  // Its last words may be unread yet. A program that it opened can hold the pipe for good.
  if (!child.stderr.closed)
    await once(child.stderr, 'close', { signal: AbortSignal.timeout(1000) }).catch(() => {})
  if (lacksSandbox) return { failure: 'Electron’s sandbox is not set up', remedy: sandboxRemedy(binary) }
  return { failure: `Electron stopped with ${signal ?? `exit code ${exit}`}` }
}

function sandboxRemedy(binary: string): string {
  const helper = `'${join(dirname(binary), 'chrome-sandbox').replaceAll("'", `'\\''`)}'`
  return `For the desktop window, run this and start again:\n  sudo chown root ${helper} && sudo chmod 4755 ${helper}`
}

/** `fetch` keeps the reason at the bottom of a chain of errors. */
function cause(error: NodeJS.ErrnoException): string {
  return error.cause instanceof Error ? cause(error.cause) : error.message || String(error.code)
}
