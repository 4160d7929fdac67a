import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { fetchElectron } from './download'
import type { Flags } from './flags'
import { REFUSED_EXIT, STOP_SIGNALS } from './service'

/** An Electron that dies sooner than this never opened: it found no screen, say, or no sandbox. */
const START_MS = 10_000

/** Runs the Electron app in `root` to its end. Gives its exit code, or why it could not be run. */
export async function runOnDesktop(
  flags: Flags,
  root: string,
): Promise<{ exit: number } | { failure: string }> {
  const binary = await fetchElectron()
  if (!binary) return { failure: 'Electron’s binary could not be downloaded' }

  const args = [root, `--data-dir=${flags.dataDir}`, ...(flags.demo ? ['--demo'] : [])]
  // An editor that is itself built on Electron may leave this set in its terminal.
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined }
  const child = spawn(binary, args, { stdio: 'inherit', env })
  const started = Date.now()

  const stop = (): void => void child.kill()
  for (const signal of STOP_SIGNALS) process.on(signal, stop)
  const [exit]: (number | null)[] = await once(child, 'exit').catch(() => [null])
  for (const signal of STOP_SIGNALS) process.off(signal, stop)

  const crashed = exit !== 0 && exit !== REFUSED_EXIT && !child.killed
  if (crashed && Date.now() - started < START_MS) return { failure: 'Electron could not start here' }
  return { exit: exit ?? 1 }
}
