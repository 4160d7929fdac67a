import { crc32 } from 'node:zlib'
import { EXPORT_LIMITS } from '../../shared/api/campaigns'
import { refuse, Refused } from '../../shared/result'
import { signed } from '../../shared/words'
import type { JournalRecord } from '../campaign/records'
import { makeHeader, NEWLINE, parseHeader } from './format'

/**
 * A line is `{"crc":"1a2b3c4d","record":{…}}`. Its checksum carries on from the line above, so a
 * line that is lost, repeated or moved shows as surely as one that is changed.
 */
const opening = (checksum: number): string => `{"crc":"${checksum.toString(16).padStart(8, '0')}","record":`
const OPENING = opening(0).length
const CLOSING = '}'.charCodeAt(0)

/** The end of a journal's last good line. */
export interface Place {
  bytes: number
  records: number
  checksum: number
}

/** Refuses a record that no export could carry, since even an undo would leave it in the journal. */
export function makeLine(record: JournalRecord, previous: number): { line: string; checksum: number } {
  const json = JSON.stringify(record)
  const checksum = crc32(json, previous)
  const line = `${opening(checksum)}${json}}\n`
  if (Buffer.byteLength(line) > EXPORT_LIMITS.line)
    refuse('too-large', 'That is too much to save as one action. Do it in parts.')
  return { line, checksum }
}

export function makeJournal(records: Iterable<JournalRecord>): Buffer {
  const lines = [makeHeader('wits-end-journal')]
  let previous = 0
  for (const record of records) {
    const { line, checksum } = makeLine(record, previous)
    lines.push(line)
    previous = checksum
  }
  return Buffer.from(lines.join(''))
}

export class Damaged extends Refused {
  /** `intact` is the end of the part before the damage. */
  constructor(
    readonly intact: Place,
    cause: string,
  ) {
    const line = intact.bytes === 0 ? 1 : intact.records + 2
    super({ code: 'damaged', message: `The journal is damaged at line ${signed(line)}: ${cause}.` })
  }
}

/** Reads records one at a time. `place` moves past each only when the next is asked for. */
export class JournalReader implements Iterable<JournalRecord> {
  readonly place: Place = { bytes: 0, records: 0, checksum: 0 }

  constructor(
    private readonly bytes: Buffer,
    private readonly longestLine = Infinity,
  ) {}

  /** Stops before a torn last line, and throws `Damaged` at any other that is bad. */
  *[Symbol.iterator](): Iterator<JournalRecord> {
    const { bytes, place } = this
    const header = parseHeader('wits-end-journal', bytes)
    if (!header) throw new Damaged(place, bytes.length > 0 ? 'its header is unreadable' : 'the file is empty')
    place.bytes = header.length

    while (place.bytes < bytes.length) {
      const newline = bytes.indexOf(NEWLINE, place.bytes)
      // A last line that lacks nothing but its newline is still a record.
      const end = newline === -1 ? bytes.lastIndexOf(CLOSING) + 1 : newline
      if (end - place.bytes > this.longestLine)
        throw new Damaged(place, 'it is longer than any record can be')
      const checksum = this.verify(end)
      if (checksum === null && newline === -1) break
      if (checksum === null) throw new Damaged(place, 'it does not match its checksum')
      yield JSON.parse(bytes.toString('utf8', place.bytes + OPENING, end - 1)) as JournalRecord
      place.bytes = newline === -1 ? end : end + 1
      place.records += 1
      place.checksum = checksum
    }
    if (place.records === 0) throw new Damaged(place, 'it ends before the campaign begins')
  }

  private verify(end: number): number | null {
    const { bytes, place } = this
    const start = place.bytes + OPENING
    if (end <= start || bytes[end - 1] !== CLOSING) return null
    const checksum = crc32(bytes.subarray(start, end - 1), place.checksum)
    return bytes.toString('latin1', place.bytes, start) === opening(checksum) ? checksum : null
  }
}
