import { fdatasyncSync, fstatSync, readFileSync, truncateSync, writeSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { refuse, Refused } from '../../shared/result'
import { Campaign } from '../campaign/campaign'
import type { JournalRecord } from '../campaign/records'
import { ifPossible, makeStamp, onDisk, withFile, writeWhole } from './files'
import { NEWLINE } from './format'
import { Damaged, JournalReader, makeLine, type Place } from './lines'

type Write = (record: JournalRecord) => void

const readOnly: Write = () => {
  throw new Error('This campaign was opened only to be read.')
}

/** Refuses a journal that is damaged or from a newer version. */
export function fold(reader: JournalReader, write = readOnly): Campaign {
  try {
    return new Campaign(reader, write)
  } catch (error) {
    if (error instanceof Damaged || (error instanceof Refused && reader.place.bytes === 0)) throw error
    throw new Damaged(reader.place, 'it does not follow from the lines before it')
  }
}

export function readJournal(path: string): Buffer {
  return onDisk('The journal could not be read', () => readFileSync(path))
}

/** A campaign and the file that it is written to. The file is open only while a line is being added. */
export class Journal {
  readonly campaign: Campaign
  readonly end: Place
  /** The file that a torn last line was moved to, if there was one. */
  readonly setAside: string | null = null
  /** A failed write may have left something past the end. */
  private littered = false

  constructor(
    private readonly path: string,
    now: number,
  ) {
    const bytes = readJournal(path)
    const reader = new JournalReader(bytes)
    this.campaign = fold(reader, this.append.bind(this))
    this.end = reader.place

    const failure = 'The journal’s unfinished last line could not be set aside'
    if (this.end.bytes < bytes.length) {
      const aside = join(dirname(path), `torn-${makeStamp(now)}.txt`)
      onDisk(failure, () => {
        writeWhole(aside, bytes.subarray(this.end.bytes))
        truncateSync(path, this.end.bytes)
      })
      this.setAside = aside
    }
    if (bytes[this.end.bytes - 1] !== NEWLINE) onDisk(failure, () => this.extend('\n'))
  }

  private append(record: JournalRecord): void {
    const { line, checksum } = makeLine(record, this.end.checksum)
    onDisk('That was not done, because it could not be saved', () => this.extend(line))
    this.end.records += 1
    this.end.checksum = checksum
  }

  /** Either the text is on the disk when this returns, or it throws and the file is as it was. */
  private extend(text: string): void {
    const bytes = Buffer.from(text)
    this.sweep()
    try {
      withFile(this.path, 'r+', (file) => {
        if (fstatSync(file).size !== this.end.bytes) {
          refuse(
            'changed',
            'Another program has changed this campaign’s journal. Restart Wits End to read it again.',
          )
        }
        this.littered = true
        for (let done = 0; done < bytes.length;) {
          done += writeSync(file, bytes, done, bytes.length - done, this.end.bytes + done)
        }
        fdatasyncSync(file)
      })
    } catch (error) {
      ifPossible(() => this.sweep())
      throw error
    }
    this.littered = false
    this.end.bytes += bytes.length
  }

  private sweep(): void {
    if (this.littered) truncateSync(this.path, this.end.bytes)
    this.littered = false
  }
}
