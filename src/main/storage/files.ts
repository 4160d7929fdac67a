import {
  closeSync,
  createWriteStream,
  fsyncSync,
  openSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
  type Stats,
} from 'node:fs'
import { dirname } from 'node:path'
import { pipeline } from 'node:stream/promises'
import { retryifyAsync, retryifySync } from 'stubborn-utils'
import { refuse } from '../../shared/result'

// A write past the system's file-size limit must fail like any other. Node ignores the signal that
// comes with it, but the settings library listens for it and raises it again, which would end the app.
process.on('SIGXFSZ', () => {})

const CAUSES: Record<string, string> = {
  ENOSPC: 'the disk is full',
  EDQUOT: 'your share of the disk is full',
  EFBIG: 'the file has reached the largest size allowed',
  EACCES: 'Wits End does not have permission',
  EPERM: 'Wits End does not have permission',
  EROFS: 'the disk is read-only',
  EBUSY: 'another program is holding the file',
  ENOENT: 'a file or folder is missing',
  EIO: 'the disk reported an error',
  EEXIST: 'a file stands where a folder should',
  ENOTDIR: 'a file stands where a folder should',
}

export function isSystemError(error: unknown, ...codes: string[]): error is Error & { code: string } {
  if (!(error instanceof Error && 'syscall' in error && 'code' in error)) return false
  return codes.length === 0 || codes.includes(String(error.code))
}

/** Tells the GM what failed and why. An error that is not the disk's is thrown on. */
export function refuseFailure(failure: string, error: unknown): never {
  if (!isSystemError(error)) throw error
  return refuse('disk', `${failure}: ${CAUSES[error.code] ?? `the system answered ${error.code}`}.`)
}

export function onDisk<T>(failure: string, work: () => T): T {
  try {
    return work()
  } catch (error) {
    return refuseFailure(failure, error)
  }
}

/** For work that loses nothing when the disk fails it, such as tidying up or writing a cache. */
export function ifPossible<T>(work: () => T): T | undefined {
  try {
    return work()
  } catch (error) {
    if (!isSystemError(error)) throw error
    return undefined
  }
}

export function withFile<T>(path: string, flags: string, work: (file: number) => T): T {
  const file = openSync(path, flags)
  try {
    return work(file)
  } finally {
    closeSync(file)
  }
}

/** On Windows, a virus scanner or an indexer holds what has just been written, and a rename fails until it lets go. */
const HELD = { isRetriable: (error: unknown): boolean => isSystemError(error, 'EPERM', 'EBUSY', 'EACCES') }

/** A rename that outlasts a power cut. Windows cannot flush a folder, and journals the rename itself. */
function rename(from: string, to: string): void {
  renameSync(from, to)
  ifPossible(() => withFile(dirname(to), 'r', fsyncSync))
}

export function moveInto(from: string, to: string): void {
  retryifySync(rename, HELD)({ timeout: 2000 })(from, to)
}

/** Play goes on while this one waits for a file that is held. */
export function moveInBackground(from: string, to: string): Promise<void> {
  return retryifyAsync(async () => rename(from, to), HELD)({ timeout: 10_000, interval: 100 })()
}

/** A file's size and time, which change when any program writes to it. */
export function fingerprint(stats: Stats | undefined): string {
  return `${stats?.size} ${stats?.mtimeMs}`
}

export function fingerprintOf(path: string): string {
  return fingerprint(ifPossible(() => statSync(path)))
}

/** Leaves the old file or the new one, never a part. (write-file-atomic takes a short write for a whole one.) */
export function writeWhole(path: string, data: string | Uint8Array): void {
  const draft = `${path}.draft`
  try {
    writeFileSync(draft, data, { flush: true })
    moveInto(draft, path)
  } catch (error) {
    ifPossible(() => rmSync(draft, { force: true }))
    throw error
  }
}

/** As `writeWhole`, off the main thread. What a failure leaves of the draft is the caller's to clear. */
export async function writeInBackground(path: string, pieces: Buffer[]): Promise<void> {
  const draft = `${path}.draft`
  await pipeline(pieces, createWriteStream(draft, { flush: true }))
  await moveInBackground(draft, path)
}

/** A time as it can stand in a file's name on any system: 2027-01-02T18-42-03.120Z. */
export function makeStamp(time: number): string {
  return new Date(time).toISOString().replaceAll(':', '-')
}
