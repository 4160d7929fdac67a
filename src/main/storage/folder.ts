import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { z } from 'zod'
import { upgraded } from '../../shared/annotations'
import { digest, type Digest, type Listing, type PutAway } from '../../shared/api/campaigns'
import { attempt, Refused, type Refusal } from '../../shared/result'
import type { Campaign } from '../campaign/campaign'
import { Backups } from './backups'
import { fingerprintOf, ifPossible, onDisk, writeWhole } from './files'
import { parseJson } from './format'
import { campaignFrom, Journal, readJournal } from './journal'
import type { PutBack } from './journal-file'
import { JournalReader } from './lines'
import { Portraits } from './portraits'

/** What the list shows, kept beside the journal so that listing reads no journal. It is only a cache. */
const label = z.object({
  /** The journal's size and time when this was written. */
  stamp: z.string(),
  digest: z.looseObject({}).transform(upgraded).pipe(digest),
})

const NOTICE = 'notice.txt'

/** One campaign on disk. */
export class CampaignFolder {
  readonly id: string
  readonly journal: string
  readonly portraits: Portraits
  readonly backups: Backups
  private readonly labelFile: string

  constructor(readonly path: string) {
    this.id = basename(path)
    this.journal = join(path, 'journal.jsonl')
    this.portraits = new Portraits(join(path, 'portraits'))
    this.backups = new Backups(join(path, 'backups'))
    this.labelFile = join(path, 'label.json')
  }

  open(now: number, putBack: PutBack): Journal {
    try {
      return new Journal(this.journal, now, putBack)
    } catch (error) {
      // Decay changes neither size nor time, so the label must be told to stop vouching for the journal.
      const known = this.readLabel()
      if (known && error instanceof Refused) this.writeLabel(known.digest, '')
      throw error
    }
  }

  /** `campaign` is this one, if it is open. */
  listing(campaign?: Campaign): Listing {
    const marks = { id: this.id, archived: this.has('archived'), binned: this.has('binned') }
    return { ...marks, ...(campaign ? { digest: campaign.digest(), problem: null } : this.describe()) }
  }

  has(mark: PutAway): boolean {
    return existsSync(join(this.path, mark))
  }

  mark(mark: PutAway, on: boolean): void {
    const path = join(this.path, mark)
    onDisk('The campaign could not be moved', () =>
      on ? writeWhole(path, '') : rmSync(path, { force: true }),
    )
  }

  /** Leaves word for the next opening, when there is no window left to tell. */
  leaveNotice(notice: string): void {
    ifPossible(() => writeFileSync(join(this.path, NOTICE), notice))
  }

  takeNotice(): string | undefined {
    return ifPossible(() => {
      const notice = readFileSync(join(this.path, NOTICE), 'utf8')
      rmSync(join(this.path, NOTICE))
      return notice
    })
  }

  writeLabel(digest: Digest, stamp = fingerprintOf(this.journal)): void {
    ifPossible(() => writeFileSync(this.labelFile, JSON.stringify({ stamp, digest })))
  }

  private describe(): { digest: Digest | null; problem: Refusal | null } {
    const known = this.readLabel()
    if (known?.stamp === fingerprintOf(this.journal)) return { digest: known.digest, problem: null }
    const read = attempt(() => campaignFrom(new JournalReader(readJournal(this.journal))).digest())
    if (!read.ok) return { digest: known?.digest ?? null, problem: read.refusal }
    this.writeLabel(read.value)
    return { digest: read.value, problem: null }
  }

  private readLabel(): z.output<typeof label> | null | undefined {
    return ifPossible(() => parseJson(label, readFileSync(this.labelFile, 'utf8')))
  }
}
