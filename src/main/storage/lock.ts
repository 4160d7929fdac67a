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

/** The size of `sun_path`, which holds a socket's name on Linux. */
const SOCKET_NAME_BYTES = 108

/**
 * Makes this process the folder's only writer. The lock is something that the kernel holds, not a
 * file naming a process, so it is free the moment its holder dies and can never be stale.
 */
export async function lockFolder(dataDir: string): Promise<Lock> {
  try {
    mkdirSync(dataDir, { recursive: true })
    const folder = realpathSync.native(dataDir)
    if (process.platform === 'darwin') return holdFile(folder)
    const name = `wits-end-${createHash('sha256').update(folder).digest('hex')}`
    return await (process.platform === 'win32' ? listen(`\\\\.\\pipe\\${name}`) : holdSocket(`\0${name}`))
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

/**
 * Node 20 pads an abstract socket's name with NULs and Node 24 does not, so the lock is the name padded
 * by hand. Release 1 on Node 24 takes the bare name, so that must be free too, and is then kept from it.
 */
async function holdSocket(name: string): Promise<Lock> {
  await (await listen(name)).release()
  const padded = await listen(name.padEnd(SOCKET_NAME_BYTES, '\0'))
  // To Node 20 this is the name just taken.
  const bare = await listen(name).catch(() => undefined)
  return { release: async () => void (await Promise.all([padded.release(), bare?.release()])) }
}

/** Holds a named pipe or a socket. Nothing is ever said over it. */
async function listen(name: string): Promise<Lock> {
  const server = createServer((socket) => socket.destroy()).unref()
  await once(server.listen(name), 'listening')
  return { release: () => new Promise((resolve) => server.close(() => resolve())) }
}
