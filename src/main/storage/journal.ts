import { readFileSync, statSync, truncateSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { Refused } from '../../shared/result'
import { Campaign } from '../campaign/campaign'
import type { JournalRecord } from '../campaign/records'
import { atOnce } from '../tasks/slices'
import { fingerprint, makeStamp, onDisk, writeWhole } from './files'
import { JournalFile, type PutBack } from './journal-file'
import { Damaged, JournalReader } from './lines'

type Write = (record: JournalRecord) => void

const readOnly: Write = () => {
  throw new Error('This campaign was opened only to be read.')
}

/** Refuses a journal that is damaged or from a newer version. */
export function* readCampaign(reader: JournalReader, write = readOnly): Generator<void, Campaign> {
  try {
    const campaign = new Campaign([], write)
    for (const record of reader) yield campaign.apply(record)
    return campaign
  } catch (error) {
    if (error instanceof Damaged || (error instanceof Refused && reader.place.bytes === 0)) throw error
    throw new Damaged(reader.place, 'it does not follow from the lines before it')
  }
}

export function campaignFrom(reader: JournalReader, write?: Write): Campaign {
  return atOnce(readCampaign(reader, write))
}

export function readJournal(path: string): Buffer {
  return onDisk('The journal could not be read', () => readFileSync(path))
}

/** A campaign and the file that it is written to. */
export class Journal {
  readonly campaign: Campaign
  readonly file: JournalFile
  /** The file that a torn last line was moved to, if there was one. */
  readonly setAside: string | null = null

  constructor(path: string, now: number, putBack: PutBack) {
    // Taken first, so that a change made during the reading is noticed.
    const seen = onDisk('The journal could not be read', () => fingerprint(statSync(path)))
    const bytes = readJournal(path)
    const reader = new JournalReader(bytes)
    this.campaign = campaignFrom(reader, (record) => this.file.append(record))
    const end = reader.place.bytes
    this.file = new JournalFile(path, bytes.subarray(0, end), reader.checksums, seen, putBack)

    if (end < bytes.length) {
      const aside = join(dirname(path), `torn-${makeStamp(now)}.txt`)
      onDisk('The journal’s unfinished last line could not be set aside', () => {
        writeWhole(aside, bytes.subarray(end))
        truncateSync(path, end)
      })
      this.setAside = aside
    }
  }
}
