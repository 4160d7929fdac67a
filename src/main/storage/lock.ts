import { createHash } from 'node:crypto'
import { once } from 'node:events'
import { closeSync, constants, mkdirSync, openSync, realpathSync } from 'node:fs'
import { createServer } from 'node:net'
import { join } from 'node:path'
import { refuse } from '../../shared/result'
import { isSystemError, refuseFailure } from './files'

export interface Lock {
  release(): Promise<void>
}

/** From macOS's fcntl.h. Node passes it on, but has no name for it. */
const O_EXLOCK = 0x20

/**
 * Makes this process the folder's only writer. The lock is something that the kernel holds, not a
 * file naming a process, so it is free the moment its holder dies and can never be stale.
 */
export async function lockFolder(dataDir: string): Promise<Lock> {
  try {
    mkdirSync(dataDir, { recursive: true })
    const folder = realpathSync.native(dataDir)
    return process.platform === 'darwin' ? holdFile(folder) : await holdName(folder)
  } catch (error) {
    if (isSystemError(error, 'EADDRINUSE', 'EAGAIN')) {
      refuse('in-use', `Wits End is already running on ${dataDir}. Use that window, or close it first.`)
    }
    return refuseFailure(`The data folder ${dataDir} cannot be used`, error)
  }
}

function holdFile(folder: string): Lock {
  const file = openSync(join(folder, 'lock'), constants.O_CREAT | constants.O_NONBLOCK | O_EXLOCK)
  return { release: async () => closeSync(file) }
}

/** A named pipe on Windows, an abstract socket on Linux. Nothing is ever said over it. */
async function holdName(folder: string): Promise<Lock> {
  const name = `wits-end-${createHash('sha256').update(folder).digest('hex')}`
  const server = createServer((socket) => socket.destroy()).unref()
  await once(server.listen((process.platform === 'win32' ? '\\\\.\\pipe\\' : '\0') + name), 'listening')
  return { release: () => new Promise((resolve) => server.close(() => resolve())) }
}
