import { readFileSync } from 'node:fs'
import { gunzipSync, gzipSync } from 'node:zlib'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { sampleCampaign } from '../../../src/main/campaign/script'
import { makeJournal } from '../../../src/main/storage/lines'
import { Shelf } from '../../../src/main/storage/shelf'
import { readContents } from '../../../src/main/storage/contents'
import { makeExport } from '../../../src/main/storage/transfer'
import { atOnce } from '../../../src/main/tasks/slices'
import { EXPORT_LIMITS } from '../../../src/shared/api/campaigns'
import { LIMITS } from '../../../src/shared/limits'
import { readEverything } from '../../support/reading'
import type { TestApp } from '../../support/service'
import { yearsOfPlay } from '../../support/years'
import { journalOf, PNG, refusal, start } from './disk'

const FORGERIES = Number(process.env.FORGERIES ?? 60)

const sample = sampleCampaign(Date.UTC(2026, 0, 1))

function pack(body: Buffer, header: object = {}) {
  const fields = { format: 'wits-end-export', version: 2, bytes: body.length, portraits: 0, ...header }
  return gzipSync(Buffer.concat([Buffer.from(`${JSON.stringify(fields)}\n`), body]))
}

const bringIn = (app: TestApp, file: Buffer) =>
  app.call('campaigns.import', { base64: file.toString('base64') })

/** The sample, with a change made to its records before they are checksummed. */
function forged(change: (records: any[]) => unknown) {
  const records = structuredClone(sample)
  change(records)
  return pack(makeJournal(records))
}

test('export, import, play on and export again loses nothing', async () => {
  const home = await start({ campaign: sample })
  const portrait = new Shelf(home.dataDir).get(home.table.id).portraits.put(PNG)
  await home.ask('play.annotate', { about: 'character', id: home.ids[0], portrait, notes: '=1+1 <b>' })
  await home.act({ type: 'advance', seconds: 6 })
  await home.ask('play.undo', {})

  const away = await start()
  const { id } = await away.ask('campaigns.import', await home.ask('campaigns.export', { id: home.table.id }))
  expect(away.table).toEqual({ ...home.table, id })
  expect(readFileSync(journalOf(away.dataDir, id))).toEqual(
    readFileSync(journalOf(home.dataDir, home.table.id)),
  )
  await away.ask('play.redo', {})
  await away.act({ type: 'check', who: away.ids.slice(0, 1), loss: '1/1d6' })

  const original = home.table
  const back = await home.ask('campaigns.import', await away.ask('campaigns.export', { id }))
  expect(home.table).toMatchObject({ name: `${original.name} (imported)`, cards: away.table.cards })
  expect(await home.ask('play.log', { limit: 500 })).toEqual(await away.ask('play.log', { limit: 500 }))
  expect(new Shelf(home.dataDir).get(back.id).portraits.get(portrait)).toEqual(PNG)
  await home.ask('campaigns.open', { id: original.id })
  expect(home.table).toEqual(original)
})

test('a long import reports its progress, rising, and then its end', async () => {
  const app = await start()
  const heard: (number | undefined)[] = []
  app.service.listen('gm', (push) => push.topic === 'progress' && heard.push(push.progress?.done))
  expect((await bringIn(app, pack(makeJournal(yearsOfPlay({ events: 10_000 }))))).ok).toBe(true)
  expect(heard.pop()).toBeUndefined()
  expect(new Set(heard).size).toBeGreaterThan(4)
  expect(heard).toEqual(heard.toSorted((a, b) => a! - b!))
})

const journal = makeJournal(sample)
const lastAction = (records: any[]) => records.findLast(({ type }) => type === 'action')

test.each<[string, () => Buffer, string, RegExp?]>([
  ['nothing', () => Buffer.alloc(0), 'wrong-kind'],
  ['a picture', () => PNG, 'wrong-kind'],
  ['some other gzip', () => gzipSync('name,wisdom\n'), 'wrong-kind'],
  ['a newer version', () => pack(journal, { version: 3, bytes: 'many' }), 'newer-format'],
  ['too large a file', () => Buffer.alloc(EXPORT_LIMITS.file + 1), 'too-large', /64 MB/],
  ['too much unpacked', () => pack(journal, { bytes: EXPORT_LIMITS.unpacked + 1 }), 'too-large', /200 MB/],
  ['more than its header admits', () => pack(Buffer.alloc(20_000_000), { bytes: 1000 }), 'damaged'],
  [
    'too long a line',
    () => pack(Buffer.concat([journal, Buffer.alloc(EXPORT_LIMITS.line + 1, '}')])),
    'damaged',
    /longer/,
  ],
  ['half a download', () => pack(journal).subarray(0, -500), 'damaged', /cut short/],
  ['a missing portrait', () => pack(journal, { portraits: 1 }), 'damaged'],
  ['a torn journal', () => pack(journal.subarray(0, -10)), 'damaged', /unfinished/],
  ['no records', () => pack(makeJournal([])), 'damaged'],
  ['no name', () => forged((records) => records.splice(1)), 'damaged'],
  ['no founding', () => pack(makeJournal([{ ...sample[1], seq: 0 }])), 'damaged'],
  ['a record of no known shape', () => forged((records) => (records[5] = null)), 'damaged', /line 7/],
  ['a record with more in it', () => forged((records) => (records[0].extra = 1)), 'damaged', /line 2/],
  ['a stranger', () => forged((records) => (records[0].events.at(-1).who = 'nobody')), 'damaged'],
  [
    'time running backwards',
    () => forged((records) => (lastAction(records).events.at(-1).at = 0)),
    'damaged',
  ],
  ['a billion sessions', () => forged((records) => (lastAction(records).session = 1e9)), 'damaged'],
])('a file with %s is refused whole', async (_, file, code, message) => {
  const app = await start()
  expect(await bringIn(app, file())).toEqual(refusal(code, message))
  expect(await app.ask('campaigns.list', {})).toEqual([])
})

test('a record too long for an export is never written', async () => {
  const app = await start({ campaign: {} })
  const party = Array(200).fill({ name: 'Ada', notes: '\u0001'.repeat(20_000) })
  expect(await app.call('play.act', { command: { type: 'join', party } })).toEqual(refusal('too-large'))
  expect((await app.call('campaigns.export', { id: app.table.id })).ok).toBe(true)
})

test('a campaign with more pictures than an import takes is not exported', async () => {
  const contents = {
    ...atOnce(readContents(journal)),
    portraits: Array(LIMITS.pictures + 1).fill(Buffer.of(1)),
  }
  await expect(makeExport(contents, () => {})).rejects.toThrow('too large')
})

test('an export is the JSON Lines that the docs describe', async () => {
  const app = await start({ campaign: sample })
  const { base64 } = await app.ask('campaigns.export', { id: app.table.id })
  expect(gunzipSync(Buffer.from(base64, 'base64'))).toEqual(gunzipSync(pack(journal)))
})

test(
  'with any one value forged, a file is refused, or else can be read, undone and played',
  async () => {
    const app = await start()
    const places = (value: any): [any, string][] =>
      Object.keys(value instanceof Object ? value : {}).flatMap((key) => [
        [value, key],
        ...places(value[key]),
      ])
    const values = fc.constantFrom(null, undefined, -1, 0, 1e15, '', 'nobody', '__proto__', [], true)

    const property = fc.asyncProperty(fc.noBias(fc.nat()), values, async (place, value) => {
      const file = forged((records) => {
        const all = records.flatMap(places)
        const [holder, key] = all[place % all.length]
        holder[key] = value
      })
      const imported = await bringIn(app, file)
      if (!imported.ok) return void expect(imported).toEqual(refusal('damaged'))
      const results: unknown[] = [
        ...(await readEverything(app)),
        await app.call('play.act', { command: { type: 'check', who: app.ids, loss: '1/1d6' } }),
      ]
      for (let step = 0; step < 5; step++) results.push(await app.call('play.undo', {}))
      expect(results).not.toContainEqual(refusal('fault'))
    })
    await fc.assert(property, { seed: 1, numRuns: FORGERIES, endOnFailure: true })
  },
  FORGERIES * 1000,
)
