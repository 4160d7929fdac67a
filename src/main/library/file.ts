import { existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Horror } from '../../shared/horror'
import { refuse } from '../../shared/result'
import { count } from '../../shared/words'
import { fingerprintOf, ifPossible, makeStamp, onDisk, writeWhole } from '../storage/files'
import { LibraryBackups } from './backups'
import { deletedIn, holdsAll, isNewer, makeLibrary, merge, parseLibrary } from './versions'

/** What a sync tool leaves beside the library, and not what Wits End sets aside. */
const CONFLICTED_COPY = /^library(?!-(damaged|other)-).+\.json$/

/** Up to this many characters, writing the file whole is quicker than a click. */
const SMALL = 250_000

interface Loaded {
  /** Null where there is nothing to read: the library is new, or lost with all its backups. */
  horrors: Horror[] | null
  problem: string | null
}

/** `library.json`, which other programs may change too. */
export class LibraryFile {
  private readonly path: string
  private readonly backups: LibraryBackups
  /** What was last read or written, and the file's fingerprint then. */
  private known: string | null = null
  private seen = ''

  constructor(
    private readonly dataDir: string,
    private readonly now: () => number,
  ) {
    this.path = join(dataDir, 'library.json')
    this.backups = new LibraryBackups(join(dataDir, 'library-backups'))
  }

  /** Whether it has changed since it was last read or written. */
  get touched(): boolean {
    return fingerprintOf(this.path) !== this.seen
  }

  get isLarge(): boolean {
    return (this.known?.length ?? 0) > SMALL
  }

  /** Refuses a file that cannot be read or is of a newer format. A damaged one is copied aside. */
  read(): Loaded {
    this.seen = fingerprintOf(this.path)
    if (!existsSync(this.path)) {
      return this.known === null && this.backups.list().length === 0
        ? { horrors: null, problem: null }
        : this.fallBack('The horror library’s file, library.json, is missing.')
    }
    const bytes = onDisk('The horror library could not be read', () => readFileSync(this.path))
    const text = new TextDecoder().decode(bytes)
    const horrors = parseLibrary(text)
    if (horrors)
      return onDisk('Two versions of the horror library could not be joined', () => this.join(horrors, text))
    if (isNewer(text)) {
      refuse('newer-format', 'The horror library was saved by a newer Wits End. Update Wits End to use it.')
    }
    const aside = onDisk('The horror library is damaged, and could not be set aside', () =>
      this.setAside('damaged', bytes),
    )
    return this.fallBack(`The horror library’s file was damaged, and is kept in the data folder as ${aside}.`)
  }

  write(horrors: Iterable<Horror>, former = this.known ?? ''): void {
    const text = makeLibrary(horrors, former)
    onDisk('The horror library could not be saved', () => this.replace(text))
    this.backups.add(text, this.now())
  }

  /** Adds what the file lacks, and has not deleted, of the version that it displaced and of any conflicted copy. */
  private join(found: Horror[], text: string): Loaded {
    const before = this.known ?? this.latestBackup()?.text ?? text
    const displaced = before === text ? [] : [before]
    // A backup copied over the file while the app was closed is the GM going back to it.
    const goneBack = (): boolean =>
      this.known === null && [...this.backups.read()].some((each) => each.text === text)
    const copies = this.conflictedCopies()
    const lacking = [...(displaced.length > 0 && goneBack() ? [] : displaced), ...copies]
    const standing = (other: string): Horror[] => {
      const deleted = deletedIn(text)
      return (parseLibrary(other) ?? []).filter(({ id }) => !deleted.has(id))
    }

    const horrors = merge(found, lacking.flatMap(standing))
    const added = horrors.length - found.length
    const keep = (other: string): string => this.setAside('other', other)
    const kept = displaced.filter((other) => !holdsAll(found, standing(other))).map(keep)
    if (added > 0) this.write(horrors, text)
    else {
      this.known = text
      if (displaced.length > 0) this.backups.add(text, this.now())
    }
    // Only now, since a copy that has been set aside is never joined again.
    kept.push(...copies.map(keep))
    if (kept.length === 0) return { horrors, problem: null }

    const putBack = added > 0 ? ` It lacked ${count(added, 'horror')}, now put back.` : ''
    return {
      horrors,
      problem: `The horror library has had two versions, as when two computers sync.${putBack} The other is kept in the data folder as ${kept.join(' and ')}.`,
    }
  }

  /** The text of each, unless it has been set aside already. */
  private conflictedCopies(): string[] {
    const names = ifPossible(() => readdirSync(this.dataDir)) ?? []
    const texts = (kind: RegExp): string[] =>
      names
        .filter((name) => kind.test(name))
        .map((name) => new TextDecoder().decode(ifPossible(() => readFileSync(join(this.dataDir, name)))))
    const copies = texts(CONFLICTED_COPY)
    const joined = copies.length > 0 ? texts(/^library-other-/) : []
    return copies.filter((copy) => !joined.includes(copy))
  }

  private fallBack(cause: string): Loaded {
    const backup = this.known === null ? this.latestBackup() : null
    const text = this.known ?? backup?.text
    if (text === undefined) {
      return {
        horrors: null,
        problem: `${cause} It has no sound backup, so only the starting horrors are shown.`,
      }
    }
    ifPossible(() => this.replace(text))
    const when =
      backup && new Date(backup.at).toLocaleString('en-GB', { dateStyle: 'long', timeStyle: 'short' })
    const outcome = when ? `Its backup of ${when} is in use.` : 'No horror is lost.'
    return { horrors: parseLibrary(text), problem: `${cause} ${outcome}` }
  }

  private latestBackup(): { at: number; text: string } | null {
    for (const backup of this.backups.read()) if (parseLibrary(backup.text)) return backup
    return null
  }

  private replace(text: string): void {
    mkdirSync(this.dataDir, { recursive: true })
    writeWhole(this.path, text)
    this.known = text
    this.seen = fingerprintOf(this.path)
  }

  /** Answers with the name that it is kept under. */
  private setAside(kind: 'damaged' | 'other', data: string | Uint8Array, at = this.now()): string {
    const name = `library-${kind}-${makeStamp(at)}.json`
    if (existsSync(join(this.dataDir, name))) return this.setAside(kind, data, at + 1)
    writeWhole(join(this.dataDir, name), data)
    return name
  }
}
