import { readFileSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { gunzipSync } from 'node:zlib'
import { expect, test } from 'vitest'
import { greeting, journalOf, party, refusal, start } from './disk'

const MINUTE = 60_000

/** A closed campaign of five records, backed up at its second and at its fifth. */
async function played() {
  const app = await start({ campaign: { party } })
  const { id } = app.table
  await app.ask('campaigns.recoveryOptions', { id })
  for (const cause of ['first', 'second', 'third'])
    await app.act({ type: 'check', who: app.ids, loss: '1', cause })
  const { dataDir, table } = app
  await app.close()
  const journal = journalOf(dataDir, id)
  return {
    dataDir,
    id,
    table,
    journal,
    backupFile: (name: string) => join(dirname(journal), 'backups', name),
  }
}

test('a backup is made on opening, every ten minutes of play and on leaving, but only of something new', async () => {
  let now = Date.UTC(2026, 0, 1)
  const app = await start({ campaign: { party }, now: () => now })
  const { id } = app.table
  const held = async () =>
    (await app.ask('campaigns.recoveryOptions', { id })).backups.map(({ records }) => records)
  expect(await held()).toEqual([2])
  for (let turn = 0; turn < 7; turn++) {
    now += 4 * MINUTE
    await app.act({ type: 'advance', seconds: 6 })
    await held()
  }
  expect(await held()).toEqual([8, 5, 2])
  await app.ask('campaigns.create', { name: 'Other' })
  await app.ask('campaigns.open', { id })
  expect(await held()).toEqual([9, 8, 5, 2])
})

test('old backups are thinned, but never one that a restore replaced', async () => {
  const { dataDir, id } = await played()
  let now = Date.now()
  const app = await start({ dataDir, now: () => now })
  const backups = async () => (await app.ask('campaigns.recoveryOptions', { id })).backups
  await app.ask('campaigns.restore', { id, backup: (await backups()).at(-1)!.name })
  for (let turn = 0; turn < 40; turn++) {
    now += 10 * MINUTE
    await app.act({ type: 'advance', seconds: 6 })
    await backups()
  }
  expect((await backups()).length).toBeLessThan(14)
  expect(await backups()).toContainEqual(expect.objectContaining({ reason: 'replaced', records: 5 }))
})

test('a restore saves the present first, so it can be taken back', async () => {
  const { dataDir, id, table } = await played()
  const app = await start({ dataDir })
  const { backups } = await app.ask('campaigns.recoveryOptions', { id })
  await app.ask('campaigns.restore', { id, backup: backups.at(-1)!.name })
  expect(app.table.cards[0].mind!.sanity).toBe(70)
  await app.act({ type: 'advance', seconds: 6 })

  const kept = (await app.ask('campaigns.recoveryOptions', { id })).backups.find(
    ({ reason }) => reason === 'replaced',
  )!
  await app.ask('campaigns.restore', { id, backup: kept.name })
  expect(app.table).toEqual(table)
})

test('decay is named, the file is left alone, and the part before it can be kept', async () => {
  const { dataDir, id, journal, backupFile } = await played()
  const { atimeMs, mtimeMs } = statSync(journal)
  const damaged = readFileSync(journal, 'utf8').replace('second', 'secone')
  writeFileSync(journal, damaged)
  utimesSync(journal, atimeMs / 1000, mtimeMs / 1000)

  const app = await start({ dataDir })
  const problem = { code: 'damaged', message: expect.stringContaining('line 5') }
  expect(app.table).toBeNull()
  expect(await app.ask('campaigns.list', {})).toMatchObject([{ digest: { name: 'Test' }, problem }])
  expect(await app.ask('campaigns.recoveryOptions', { id })).toMatchObject({ problem, records: 3 })
  for (const request of ['campaigns.open', 'campaigns.duplicate', 'campaigns.export'] as const) {
    expect(await app.call(request, { id })).toEqual(refusal('damaged'))
  }
  expect(readFileSync(journal, 'utf8')).toBe(damaged)

  await app.ask('campaigns.restore', { id, backup: null })
  expect((await app.ask('play.log', {}))[0].cause).toBe('first')
  const kept = (await app.ask('campaigns.recoveryOptions', { id })).backups.find(
    ({ reason }) => reason === 'replaced',
  )!
  expect(gunzipSync(readFileSync(backupFile(kept.name))).toString()).toBe(damaged)
  expect(kept.game).toBeNull()
})

test.each([
  ['emptied', (journal: string) => writeFileSync(journal, '')],
  ['deleted', (journal: string) => rmSync(journal)],
])(
  'a journal that was %s never becomes an empty campaign, and a backup brings it all back',
  async (_, harm) => {
    const { dataDir, id, table, journal } = await played()
    harm(journal)
    const app = await start({ dataDir })
    expect(app.table).toBeNull()
    expect(await app.call('campaigns.restore', { id, backup: null })).toEqual(refusal('nothing-intact'))
    const { backups } = await app.ask('campaigns.recoveryOptions', { id })
    await app.ask('campaigns.restore', { id, backup: backups[0].name })
    // Nobody can tell what had been hidden since the backup, so the curtain falls.
    expect(app.table).toEqual({ ...table, revision: table.revision + 1 })
  },
)

test('a journal cut neatly between lines is found out by its backup, which is then never thinned', async () => {
  const { dataDir, id, table, journal } = await played()
  writeFileSync(
    journal,
    readFileSync(journal, 'utf8')
      .split(/(?<=\n)/)
      .slice(0, -2)
      .join(''),
  )
  const app = await start({ dataDir })
  expect(greeting(app, 'notices')).toEqual([expect.stringContaining('holds 2 more changes')])
  const longer = (await app.ask('campaigns.recoveryOptions', { id })).backups.find(
    ({ reason }) => reason === 'longer',
  )!
  await app.ask('campaigns.restore', { id, backup: longer.name })
  expect([app.table, greeting(app, 'notices')]).toEqual([table, []])
})

test('a backup that is damaged or unknown is refused, and the present stands', async () => {
  const { dataDir, id, table, backupFile } = await played()
  const app = await start({ dataDir })
  const { name } = (await app.ask('campaigns.recoveryOptions', { id })).backups.at(-1)!
  writeFileSync(backupFile(name), readFileSync(backupFile(name)).subarray(0, 100))
  expect(await app.call('campaigns.restore', { id, backup: name })).toEqual(refusal('damaged', /backup/))
  expect(await app.call('campaigns.restore', { id, backup: '../journal.jsonl' })).toEqual(
    refusal('unknown-backup'),
  )
  expect(app.table).toEqual(table)
})

test('a restore keeps the campaign’s name', async () => {
  const { dataDir, id } = await played()
  const app = await start({ dataDir })
  const { backups } = await app.ask('campaigns.recoveryOptions', { id })
  await app.ask('campaigns.rename', { id, name: 'Ashfall' })
  await app.ask('campaigns.restore', { id, backup: backups.at(-1)!.name })
  expect(app.table).toMatchObject({ name: 'Ashfall', cards: [{ mind: { sanity: 70 } }, {}] })
})

test('each backup gives its session and game time, with or without the index', async () => {
  const { dataDir, id, backupFile } = await played()
  const first = await start({ dataDir })
  await first.act({ type: 'advance', seconds: 200_000 })
  const { clock } = first.table
  await first.close()
  const app = await start({ dataDir })
  const latest = async () => (await app.ask('campaigns.recoveryOptions', { id })).backups[0]!.game
  expect(await latest()).toEqual({ session: 1, clock })
  rmSync(backupFile('index.json'))
  expect(await latest()).toEqual({ session: 1, clock })
})

test('after the clock has been in the future, backups bear their own time and the latest comes first', async () => {
  let now = Date.UTC(2026, 0, 1)
  const app = await start({ campaign: { party }, now: () => now })
  const backups = async () => (await app.ask('campaigns.recoveryOptions', { id: app.table.id })).backups
  const days = [1, 2, 3, 4, 5, 6, 7].map((day) => Date.UTC(2026, 1, day))
  for (now of [Date.UTC(2046, 0, 1), ...days]) {
    await app.act({ type: 'advance', seconds: 6 })
    await backups()
  }
  expect((await backups()).slice(0, 7).map(({ at }) => at)).toEqual(days.toReversed())
})
