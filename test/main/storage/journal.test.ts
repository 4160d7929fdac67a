import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { Script } from '../../../src/main/campaign/script'
import { campaignFrom, Journal } from '../../../src/main/storage/journal'
import { JournalReader, makeJournal } from '../../../src/main/storage/lines'
import { folder, party, recordsIn } from './disk'

const script = new Script({ name: 'Saltmarsh', party }, 1, Date.UTC(2026, 0, 1))
const who = script.campaign.world.party.map(({ id }) => id)
script.act({ type: 'check', who, loss: '1/1d6' }, { type: 'advance', seconds: 60 })
script.annotate({ about: 'campaign', notes: 'Соль 🕯 "}\n\u2028' })
const { records } = script
const whole = makeJournal(records)
const lines = whole.toString().split(/(?<=\n)/)
/** Where each record's newline is. */
const ends = [...whole.keys()].filter((at) => whole[at] === 0x0a).slice(1)

function onDisk(bytes: string | Buffer) {
  const path = join(folder(), 'journal.jsonl')
  writeFileSync(path, bytes)
  return path
}

const open = (path: string) => new Journal(path, 0, () => expect.unreachable('Nothing else writes here.'))

test('every line is JSON, and the records come back as they went in', () => {
  expect(lines.map((line) => JSON.parse(line).record)).toEqual([undefined, ...records])
  expect(recordsIn(onDisk(whole))).toEqual(records)
})

test('cut at any byte of its last records, it keeps each whole record, sets the rest aside and goes on', () => {
  const path = onDisk('')
  for (let cut = ends.at(-3)! - 5; cut <= whole.length; cut++) {
    writeFileSync(path, whole.subarray(0, cut))
    const kept = ends.filter((end) => end <= cut).length
    const scrap = whole.subarray(ends[kept - 1] + 1, cut)

    const { campaign, setAside } = open(path)
    expect(setAside && readFileSync(setAside).toString('hex')).toBe(scrap.toString('hex') || null)
    campaign.annotate({ about: 'campaign', name: 'Onwards' }, 0)
    expect(recordsIn(path)).toEqual([
      ...records.slice(0, kept),
      expect.objectContaining({ type: 'annotation' }),
    ])
  }
})

test('the zeros that a power cut can leave at the end are set aside', () => {
  const path = onDisk(Buffer.concat([whole, Buffer.alloc(4096)]))
  expect(readFileSync(open(path).setAside!)).toHaveLength(4096)
  expect(readFileSync(path)).toEqual(whole)
})

test.each([0x01, 0x20, 0x80])('any byte flipped by %i is found, on its line', (mask) => {
  for (let at = lines[0].length; at < whole.length - 1; at++) {
    const flipped = Buffer.from(whole)
    flipped[at] ^= mask
    const line = 2 + ends.filter((end) => end < at).length
    expect(() => campaignFrom(new JournalReader(flipped))).toThrow(`damaged at line ${line}:`)
  }
})

test('a flipped last newline costs no record', () => {
  const path = onDisk(Buffer.concat([whole.subarray(0, -1), Buffer.from([0x0b])]))
  expect(open(path).campaign.revision).toBe(records.length)
  expect(recordsIn(path)).toEqual(records)
})

test.each([
  ['empty', '', 'line 1: the file is empty'],
  ['only a header', lines[0], 'line 2: it ends before the campaign begins'],
  ['some other file', 'name,wisdom\nTobren,14\n', 'line 1: its header is unreadable'],
  ['short of a line', lines.toSpliced(3, 1).join(''), 'line 4: it does not match its checksum'],
  ['repeating a line', lines.toSpliced(3, 0, lines[3]).join(''), 'line 5: it does not match its checksum'],
  ['well summed but out of order', makeJournal(records.toSpliced(2, 1)), 'line 4: it does not follow'],
  ['from a newer version', `{"format":"wits-end-journal","version":3}\n${lines[1]}torn`, 'newer Wits End'],
])('a journal that is %s is refused and left alone', (_, bytes, message) => {
  const path = onDisk(bytes)
  expect(() => open(path)).toThrow(message)
  expect(readFileSync(path)).toEqual(Buffer.from(bytes))
})

const text = whole.toString()
test.each([
  ['CRLF', text.replaceAll('\n', '\r\n')],
  ['a byte order mark', `\ufeff${text}`],
  ['a blank last line', `${text}\n`],
  ['blank lines and trailing spaces', `${text.replaceAll('\n', ' \n\n')}\t `],
  ['all of these and no last newline', `\ufeff${text.replaceAll('\n', '\r\n\r\n').trimEnd()}`],
])('a journal saved with %s opens whole and unchanged, and play goes on', (_, saved) => {
  const path = onDisk(saved)
  const { campaign, setAside } = open(path)
  expect([campaign.revision, setAside, readFileSync(path, 'utf8')]).toEqual([records.length, null, saved])
  campaign.undo(0)
  expect(recordsIn(path)).toEqual([...records, expect.objectContaining({ type: 'undo' })])
})

test('damage is named by its line in the file, blank ones counted', () => {
  const path = onDisk(lines.toSpliced(3, 1, '\n', '{}\n').join(''))
  expect(() => open(path)).toThrow('damaged at line 5:')
})
