import { crc32 } from 'node:zlib'
import { EXPORT_LIMITS } from '../../shared/api/campaigns'
import { attempt, refuse, Refused } from '../../shared/result'
import { sharedRulesets } from '../../shared/rulesets/choosing'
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
/** What an editor or a change of line endings may leave at the end of a line. */
const BLANK = new Set<number | undefined>(Buffer.from(' \t\r'))

/** The end of a journal's last good line. */
export interface Place {
  bytes: number
  lines: number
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
  constructor(intact: Place, cause: string) {
    super({
      code: 'damaged',
      message: `The journal is damaged at line ${signed(intact.lines + 1)}: ${cause}.`,
    })
  }
}

/** Reads records one at a time. `place` moves past each only when the next is asked for. */
export class JournalReader implements Iterable<JournalRecord> {
  readonly place: Place = { bytes: 0, lines: 0, records: 0, checksum: 0 }
  /** Of each record so far. Two journals that agree on one agree on all before it. */
  readonly checksums: number[] = []

  constructor(
    private readonly bytes: Buffer,
    private readonly longestLine = Infinity,
  ) {}

  *[Symbol.iterator](): Iterator<JournalRecord> {
    requireKnownRulesets(this.bytes)
    for (const json of this.unparsed()) yield JSON.parse(json.toString()) as JournalRecord
  }

  /** Stops before a torn last line, and throws `Damaged` at any other that is bad. */
  *unparsed(): Generator<Buffer> {
    const { bytes, place } = this
    const header = parseHeader('wits-end-journal', bytes)
    if (!header) throw new Damaged(place, bytes.length > 0 ? 'its header is unreadable' : 'the file is empty')
    place.bytes = header.length

    for (place.lines = 1; place.bytes < bytes.length; place.lines++) {
      const newline = bytes.indexOf(NEWLINE, place.bytes)
      let end = newline === -1 ? bytes.length : newline
      while (end > place.bytes && BLANK.has(bytes[end - 1])) end--
      if (end === place.bytes) {
        place.bytes = newline + 1 || bytes.length
        continue
      }
      // A last line that lacks nothing but its newline is still a record.
      if (newline === -1) end = bytes.lastIndexOf(CLOSING) + 1
      if (end - place.bytes > this.longestLine)
        throw new Damaged(place, 'it is longer than any record can be')
      const checksum = this.verify(end)
      if (checksum === null && newline === -1) break
      if (checksum === null) throw new Damaged(place, 'it does not match its checksum')
      yield bytes.subarray(place.bytes + OPENING, end - 1)
      place.bytes = newline + 1 || end
      place.records += 1
      place.checksum = checksum
      this.checksums.push(checksum)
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

const RULESETS_KEY = '"rulesets":['

/** Looks ahead of the reading, since a ruleset's first events come before the record that names it. */
function requireKnownRulesets(journal: Buffer): void {
  for (let at = journal.indexOf(RULESETS_KEY); at !== -1; at = journal.indexOf(RULESETS_KEY, at + 1)) {
    const named = journal.toString('utf8', at + RULESETS_KEY.length, journal.indexOf(']', at))
    const unknown = named.match(/[^",]{1,60}/g)?.find((id) => sharedRulesets([id]).length === 0)
    if (unknown === undefined) continue
    if (!skim(journal.subarray(0, journal.indexOf(NEWLINE, at) + 1 || undefined)).sound) return
    refuse(
      'newer-format',
      `This campaign uses the ruleset “${unknown}”, which this Wits End does not have. Update Wits End to open it.`,
    )
  }
}

/** The part of a journal that its checksums vouch for. */
export interface Skimmed {
  checksums: number[]
  last: Buffer | null
  /** Whether that part is all of it. */
  sound: boolean
}

/** Far quicker than opening it, since no record is parsed. */
export function skim(journal: Buffer): Skimmed {
  const reader = new JournalReader(journal)
  let last: Buffer | null = null
  const { ok } = attempt(() => {
    for (const json of reader.unparsed()) last = json
  })
  return { checksums: reader.checksums, last, sound: ok && reader.place.bytes === journal.length }
}

/** Whether one history, given by its checksums, has all of another in it. */
export function contains(history: readonly number[], other: readonly number[]): boolean {
  return history[other.length - 1] === other.at(-1)
}
