import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { z } from 'zod'
import { horror, type Horror } from '../../shared/horror'
import { refuse } from '../../shared/result'
import { ifPossible, makeStamp, onDisk, parseStamp, writeWhole } from '../storage/files'
import { parseJson } from '../storage/format'
import { thin } from '../storage/retention'

const HEADER = { format: 'wits-end-library', version: 1 } as const
const header = z.object({ format: z.literal(HEADER.format), version: z.int().min(1) })
const contents = header.extend({ version: z.literal(HEADER.version), horrors: z.array(horror) })

export interface Reading {
  /** Null where there is nothing to read: the library is new, or lost with all its backups. */
  horrors: Horror[] | null
  problem: string | null
}

/** `library.json` and its backups. */
export class LibraryFile {
  private readonly path: string
  private readonly backupDir: string

  constructor(
    private readonly dataDir: string,
    private readonly now: () => number,
  ) {
    this.path = join(dataDir, 'library.json')
    this.backupDir = join(dataDir, 'library-backups')
  }

  /** Refuses a file that cannot be read or is of a newer format. A damaged one is copied aside. */
  read(): Reading {
    if (!existsSync(this.path)) {
      return this.backups().length === 0
        ? { horrors: null, problem: null }
        : this.fallBack('The horror library’s file, library.json, is missing.')
    }
    const bytes = onDisk('The horror library could not be read', () => readFileSync(this.path))
    const text = new TextDecoder().decode(bytes)
    const sound = parseJson(contents, text)
    if (sound) return { horrors: sound.horrors, problem: null }
    if ((parseJson(header, text)?.version ?? 0) > HEADER.version) {
      refuse('newer-format', 'The horror library was saved by a newer Wits End. Update Wits End to use it.')
    }
    const aside = `library-damaged-${makeStamp(this.now())}.json`
    onDisk('The horror library is damaged, and could not be set aside', () =>
      writeWhole(join(this.dataDir, aside), bytes),
    )
    return this.fallBack(`The horror library’s file was damaged, and is kept in the data folder as ${aside}.`)
  }

  write(horrors: Iterable<Horror>): void {
    const text = makeFile(horrors)
    onDisk('The horror library could not be saved', () => writeWhole(this.path, text))
    ifPossible(() => {
      mkdirSync(this.backupDir, { recursive: true })
      writeWhole(join(this.backupDir, `${makeStamp(this.now())}.json`), text)
      for (const { path } of thin(this.backups())) rmSync(path)
    })
  }

  private fallBack(cause: string): Reading {
    for (const { path, at } of this.backups()) {
      const backup = parseJson(contents, ifPossible(() => readFileSync(path, 'utf8')) ?? '')
      if (!backup) continue
      ifPossible(() => writeWhole(this.path, makeFile(backup.horrors)))
      const when = new Date(at).toLocaleString('en-GB', { dateStyle: 'long', timeStyle: 'short' })
      return { horrors: backup.horrors, problem: `${cause} Its backup of ${when} is in use.` }
    }
    return {
      horrors: null,
      problem: `${cause} It has no sound backup, so only the starting horrors are shown.`,
    }
  }

  /** Latest first. */
  private backups(): { path: string; at: number }[] {
    return (ifPossible(() => readdirSync(this.backupDir)) ?? [])
      .map((name) => ({ path: join(this.backupDir, name), at: parseStamp(name.replace(/\.json$/, '')) }))
      .filter(({ at }) => !Number.isNaN(at))
      .sort((a, b) => b.at - a.at)
  }
}

/** One horror a line, so that a damaged file can be mended in an editor. */
function makeFile(horrors: Iterable<Horror>): string {
  const lines = Array.from(horrors, (each) => JSON.stringify(each))
  return `{"format":"${HEADER.format}","version":${HEADER.version},"horrors":[\n${lines.join(',\n')}\n]}\n`
}
