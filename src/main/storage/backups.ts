import {
  createReadStream,
  createWriteStream,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
} from 'node:fs'
import { join } from 'node:path'
import { pipeline } from 'node:stream/promises'
import { constants, createGzip, gunzipSync, gzipSync } from 'node:zlib'
import type { Backup } from '../../shared/api/campaigns'
import { attempt, refuse } from '../../shared/result'
import { ifPossible, makeStamp, moveInto, onDisk, parseStamp, refuseFailure, writeWhole } from './files'
import type { Place } from './lines'
import { thin } from './retention'

const NAME = /^(?<stamp>[\dT.-]+Z)_(?<records>\d+)_(?<reason>automatic|replaced|longer)\.jsonl\.gz$/
const QUICKLY = { level: constants.Z_BEST_SPEED }

/** Gzipped copies of one journal. All that the list shows of each is in its file's name. */
export class Backups {
  constructor(private readonly folder: string) {}

  /** Latest first. */
  list(): Backup[] {
    if (!existsSync(this.folder)) return []
    return onDisk('The backups could not be listed', () => readdirSync(this.folder))
      .flatMap((name) => {
        const { stamp = '', records, reason } = NAME.exec(name)?.groups ?? {}
        const at = parseStamp(stamp)
        return Number.isNaN(at)
          ? []
          : { name, at, records: Number(records), reason: reason as Backup['reason'] }
      })
      .sort((a, b) => b.at - a.at)
  }

  read(name: string): Buffer {
    if (!this.list().some((backup) => backup.name === name))
      refuse('unknown-backup', 'There is no such backup.')
    const packed = onDisk('The backup could not be read', () => readFileSync(join(this.folder, name)))
    try {
      return gunzipSync(packed)
    } catch {
      return refuse('damaged', 'That backup is damaged. Try an earlier one.')
    }
  }

  /** Copies the journal as far as `end`, off the main thread. Play goes on meanwhile, since it only appends. */
  async take(journal: string, { bytes, records }: Place, now: number): Promise<void> {
    if (this.latestAutomatic()?.records === records) return
    const draft = join(this.folder, 'backup.draft')
    try {
      const path = this.nextPath(records, 'automatic', now)
      await pipeline(
        createReadStream(journal, { end: bytes - 1 }),
        createGzip(QUICKLY),
        createWriteStream(draft, { flush: true }),
      )
      moveInto(draft, path)
    } catch (error) {
      ifPossible(() => rmSync(draft, { force: true }))
      refuseFailure('A backup could not be made', error)
    }
    for (const { name } of thin(this.list().filter(({ reason }) => reason === 'automatic'))) {
      ifPossible(() => rmSync(join(this.folder, name)))
    }
  }

  /** Keeps, for good, a journal that is about to be replaced, whether or not it can be read. */
  keep(journal: Buffer, records: number, now: number): void {
    writeWhole(this.nextPath(records, 'replaced', now), gzipSync(journal, QUICKLY))
  }

  /** A journal cut between two lines looks whole; only a backup can show it. Answers how many records it lacks. */
  keepIfLonger(records: number): number {
    const latest = this.latestAutomatic()
    if (!latest || latest.records <= records) return 0
    const kept = latest.name.replace('automatic', 'longer')
    ifPossible(() => moveInto(join(this.folder, latest.name), join(this.folder, kept)))
    return latest.records - records
  }

  /** The latest backup, if it is of the journal as it now runs. */
  private latestAutomatic(): Backup | undefined {
    const latest = attempt(() => this.list()[0])
    return latest.ok && latest.value?.reason === 'automatic' ? latest.value : undefined
  }

  /** Always later than the latest, so that a clock set back neither overwrites a backup nor reorders them. */
  private nextPath(records: number, reason: Backup['reason'], now: number): string {
    mkdirSync(this.folder, { recursive: true })
    const at = Math.max(now, (this.list()[0]?.at ?? 0) + 1)
    return join(this.folder, `${makeStamp(at)}_${records}_${reason}.jsonl.gz`)
  }
}
