import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { z } from 'zod'
import { attempt } from '../../shared/result'
import { ifPossible } from './files'
import { parseJson } from './format'
import { skim } from './lines'

const game = z.object({ session: z.int(), clock: z.int() })
const ending = game.extend({ records: z.int(), checksum: z.int() })
const index = z.record(z.string(), ending)

/** Where a journal ends: its last checksum, and how far the game had got. */
export type Ending = z.output<typeof ending>

/** The ending of each backup, so that none is unpacked to be listed or compared. It is only a cache. */
export class BackupIndex {
  private loaded: Record<string, Ending> | undefined

  constructor(
    private readonly path: string,
    private readonly unpack: (name: string) => Buffer,
  ) {}

  /** Null if no part of the backup can be read. */
  get(name: string): Ending | null {
    const known = this.endings[name]
    if (known) return known
    const read = attempt(() => endingOf(this.unpack(name)))
    if (!read.ok || !read.value) return null
    this.set(name, read.value)
    return read.value
  }

  set(name: string, ending: Ending): void {
    const others = Object.entries(this.endings).filter(([name]) => existsSync(join(dirname(this.path), name)))
    this.loaded = { ...Object.fromEntries(others), [name]: ending }
    ifPossible(() => writeFileSync(this.path, JSON.stringify(this.loaded)))
  }

  private get endings(): Record<string, Ending> {
    return (this.loaded ??= ifPossible(() => parseJson(index, readFileSync(this.path, 'utf8'))) ?? {})
  }
}

function endingOf(journal: Buffer): Ending | null {
  const { checksums, last } = skim(journal)
  const stamp = last && parseJson(game, last.toString())
  return stamp && { ...stamp, records: checksums.length, checksum: checksums.at(-1) ?? 0 }
}
