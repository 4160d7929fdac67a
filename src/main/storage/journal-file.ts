import { fdatasyncSync, fstatSync, readFileSync, statSync, truncateSync, writeSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import type { JournalRecord } from '../campaign/records'
import { fingerprint, fingerprintOf, ifPossible, isSystemError, onDisk, withFile } from './files'
import { findOldVersion, NEWLINE, VERSION_DIGIT } from './format'
import { contains, makeLine, skim } from './lines'

/** Writes `ours` in the journal's place, having kept what was `found` there, if anything. */
export type PutBack = (ours: Buffer, found: Buffer | null) => void

/**
 * An open campaign's journal, on the disk and in memory. The one in memory is what the GM has been shown,
 * so it is the one that stands if they differ. The file is open only while a line is being added.
 */
export class JournalFile {
  private pieces: [Buffer, ...Buffer[]]
  private size: number
  /** A failed write may have left something past the end. */
  private littered = false

  constructor(
    private readonly path: string,
    bytes: Buffer,
    readonly checksums: number[],
    /** The file's fingerprint when it was last known to be ours. */
    public seen: string,
    private readonly putBack: PutBack,
  ) {
    this.pieces = [bytes]
    this.size = bytes.length
  }

  get checksum(): number {
    return this.checksums.at(-1) ?? 0
  }

  /** All of it, as it stands now. */
  snapshot(): Buffer[] {
    return [...this.pieces]
  }

  /** Either the record is on the disk when this returns, or it is refused and the file holds what it did. */
  append(record: JournalRecord): void {
    const { line, checksum } = makeLine(record, this.checksum)
    onDisk('That was not done, because it could not be saved', () => {
      if (this.touched) this.reconcile('writing')
      this.extend(Buffer.from(this.pieces.at(-1)?.at(-1) === NEWLINE ? line : `\n${line}`))
    })
    this.checksums.push(checksum)
  }

  /** Whether anything has written to the file or removed it. It costs the same at any length, but misses decay. */
  get touched(): boolean {
    return this.littered || fingerprintOf(this.path) !== this.seen
  }

  /** Reads every byte, off the main thread. */
  async intact(): Promise<boolean> {
    const pieces = this.snapshot()
    const found = await readFile(this.path).catch(() => null)
    return found !== null && startsWith(found, pieces)
  }

  /** Sees that the file holds all that the GM has been shown. */
  mend(): void {
    onDisk('The campaign’s file could not be checked and put right', () => this.reconcile('reading'))
  }

  private reconcile(purpose: 'reading' | 'writing'): void {
    const found = readIfThere(this.path)
    const whole = found !== null && startsWith(found, this.pieces)
    if (whole && this.littered) this.sweep()
    else if (!whole || found.length > this.size) {
      const other = found && skim(found)
      const holdsOurs = found && other?.sound && contains(other.checksums, this.checksums)
      if (holdsOurs && other.checksums.length === this.checksums.length) {
        // The same records, saved another way.
        this.pieces = [found]
        this.size = found.length
      } else if (holdsOurs && purpose === 'reading') {
        // Play has gone on elsewhere. Unless it goes on here too, that is the later version.
        return
      } else this.putBack(Buffer.concat(this.pieces), found)
    }
    this.littered = false
    this.seen = fingerprint(statSync(this.path))
  }

  private extend(bytes: Buffer): void {
    try {
      this.seen = withFile(this.path, 'r+', (file) => {
        this.markVersion(file)
        this.littered = true
        for (let done = 0; done < bytes.length;) {
          done += writeSync(file, bytes, done, bytes.length - done, this.size + done)
        }
        fdatasyncSync(file)
        return fingerprint(fstatSync(file))
      })
    } catch (error) {
      if (this.littered) ifPossible(() => this.sweep())
      throw error
    }
    this.littered = false
    this.pieces.push(bytes)
    this.size += bytes.length
  }

  private sweep(): void {
    truncateSync(this.path, this.size)
    this.littered = false
  }

  /** Flushed by itself, so that no earlier release ever meets a record that it would misread. */
  private markVersion(file: number): void {
    const at = findOldVersion(this.pieces[0])
    if (at === null) return
    writeSync(file, VERSION_DIGIT, 0, 1, at)
    fdatasyncSync(file)
    VERSION_DIGIT.copy(this.pieces[0], at)
  }
}

function readIfThere(path: string): Buffer | null {
  try {
    return readFileSync(path)
  } catch (error) {
    if (isSystemError(error, 'ENOENT')) return null
    throw error
  }
}

function startsWith(bytes: Buffer, pieces: Buffer[]): boolean {
  let at = 0
  return pieces.every((piece) => piece.equals(bytes.subarray(at, (at += piece.length))))
}
