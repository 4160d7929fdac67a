import { createWriteStream, existsSync, mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { join } from 'node:path'
import { pipeline } from 'node:stream/promises'
import { constants, createGzip, gunzipSync, gzipSync } from 'node:zlib'
import { BACKUP_REASONS, type Backup } from '../../shared/api/campaigns'
import { attempt, refuse } from '../../shared/result'
import { BackupIndex, type Ending } from './backup-index'
import { ifPossible, moveInBackground, moveInto, onDisk, refuseFailure, writeWhole } from './files'
import { contains, skim } from './lines'
import { latestFirst, nextDate, parseDate, expendable, type Dated } from './retention'

const NAME = /^(?<date>[^_]+)_(?<records>\d+)_(?<reason>[a-z]+)\.jsonl\.gz$/
const QUICKLY = { level: constants.Z_BEST_SPEED }

/** What a backup's name says of it. */
type BackupFile = Dated & Pick<Backup, 'name' | 'records' | 'reason'>

/** Gzipped copies of one journal. */
export class Backups {
  private readonly index: BackupIndex

  constructor(private readonly folder: string) {
    this.index = new BackupIndex(join(folder, 'index.json'), (name) => this.read(name))
  }

  /** Latest first. */
  list(): BackupFile[] {
    if (!existsSync(this.folder)) return []
    return onDisk('The backups could not be listed', () => readdirSync(this.folder))
      .flatMap((name) => {
        const parts = NAME.exec(name)?.groups ?? {}
        const date = parseDate(parts.date ?? '')
        const reason = BACKUP_REASONS.find((known) => known === parts.reason)
        return date && reason ? { ...date, name, records: Number(parts.records), reason } : []
      })
      .sort(latestFirst)
  }

  /** With how far the game had got in each. */
  described(): Backup[] {
    return this.list().map(({ name, at, records, reason }) => {
      const ending = this.index.get(name)
      return {
        name,
        at,
        records,
        reason,
        game: ending?.records === records ? { session: ending.session, clock: ending.clock } : null,
      }
    })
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

  /** Packs a journal that is in memory, off the main thread, unless the latest backup is of the same. */
  async take(journal: Buffer[], ending: Ending, now: number): Promise<void> {
    const [latest] = this.recent()
    if (latest?.records === ending.records && this.index.get(latest.name)?.checksum === ending.checksum)
      return
    const draft = join(this.folder, 'backup.draft')
    try {
      const name = this.nextName(ending.records, 'automatic', now)
      await pipeline(journal, createGzip(QUICKLY), createWriteStream(draft, { flush: true }))
      await moveInBackground(draft, join(this.folder, name))
      this.index.set(name, ending)
    } catch (error) {
      ifPossible(() => rmSync(draft, { force: true }))
      refuseFailure('A backup could not be made', error)
    }
    const old = expendable(this.list().filter(({ reason }) => reason === 'automatic'))
    await Promise.allSettled(old.map(({ name }) => rm(join(this.folder, name))))
  }

  /** Keeps a journal for good. */
  keep(journal: Buffer, records: number, reason: 'replaced' | 'conflict', now: number): void {
    writeWhole(join(this.folder, this.nextName(records, reason, now)), gzipSync(journal, QUICKLY))
  }

  /** Keeps another program's version for good. Answers false if it is kept already. */
  keepConflict(journal: Buffer, checksums: number[], now: number): boolean {
    const kept = this.list().some(
      ({ name, records, reason }) =>
        reason === 'conflict' && records === checksums.length && this.isPartOf(checksums, name),
    )
    if (!kept) this.keep(journal, checksums.length, 'conflict', now)
    return !kept
  }

  /**
   * A journal that was cut between two lines, or swapped for another computer's, looks whole: only a backup can
   * show it. Keeps for good, and answers with, the latest backup of each line of play that the journal lacks.
   */
  keepStrays(journal: number[]): Pick<Backup, 'records' | 'reason'>[] {
    const histories = [journal]
    return this.recent().flatMap(({ name, records }) => {
      if (!this.index.get(name) || histories.some((history) => this.isPartOf(history, name))) return []
      const read = attempt(() => skim(this.read(name)).checksums)
      if (!read.ok) return []
      histories.push(read.value)
      const reason = contains(read.value, journal) ? 'longer' : 'diverged'
      ifPossible(() =>
        moveInto(join(this.folder, name), join(this.folder, name.replace('automatic', reason))),
      )
      return { records, reason }
    })
  }

  private isPartOf(history: number[], name: string): boolean {
    const ending = this.index.get(name)
    return ending !== null && history[ending.records - 1] === ending.checksum
  }

  /** The automatic backups since the last that was kept for good. Earlier ones may be of play that was given up. */
  private recent(): BackupFile[] {
    const listed = attempt(() => this.list())
    const backups = listed.ok ? listed.value : []
    const kept = backups.findIndex(({ reason }) => reason !== 'automatic')
    return kept === -1 ? backups : backups.slice(0, kept)
  }

  private nextName(records: number, reason: Backup['reason'], now: number): string {
    mkdirSync(this.folder, { recursive: true })
    return `${nextDate(this.list()[0], now)}_${records}_${reason}.jsonl.gz`
  }
}
