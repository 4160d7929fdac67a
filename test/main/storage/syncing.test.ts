import { cpSync, readdirSync, readFileSync, rmSync, utimesSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { JournalReader } from '../../../src/main/storage/lines'
import { Shelf } from '../../../src/main/storage/shelf'
import type { TestApp } from '../../support/service'
import { folder, greeting, journalOf, party, PNG, recordsIn, start } from './disk'

const HOUR = 3_600_000

async function play(app: TestApp, actions: number, seconds = 6) {
  for (let done = 0; done < actions; done++) await app.act({ type: 'advance', seconds })
}

const backupsOf = async (app: TestApp) =>
  (await app.ask('campaigns.recoveryOptions', { id: app.table.id })).backups
const told = (pattern: RegExp) => [expect.stringMatching(pattern)]

/** Another computer, with a copy of the data folder as it is now. */
function elsewhere(dataDir: string, now?: () => number) {
  const copy = folder()
  cpSync(dataDir, copy, { recursive: true })
  return start({ dataDir: copy, now })
}

function flipByte(journal: string) {
  const bytes = readFileSync(journal)
  bytes[300]! ^= 1
  writeFileSync(journal, bytes)
}

describe('while a campaign is open', () => {
  /** At 52 records, with a copy of its journal at 12. */
  async function playing(now?: () => number) {
    const app = await start({ campaign: { party }, now })
    const journal = journalOf(app.dataDir, app.table.id)
    await play(app, 10)
    const early = readFileSync(journal)
    await play(app, 40)
    await backupsOf(app)
    return { app, journal, early, id: app.table.id }
  }

  const harms: [string, (journal: string, early: Buffer) => void][] = [
    ['an early copy is put back', (journal, early) => writeFileSync(journal, early)],
    ['a byte is flipped', (journal) => (flipByte(journal), utimesSync(journal, 1, 1))],
    ['the journal is emptied', (journal) => writeFileSync(journal, '')],
    ['the journal is deleted', (journal) => rmSync(journal)],
    ['all campaigns are deleted', (journal) => rmSync(dirname(dirname(journal)), { recursive: true })],
  ]

  describe.each(harms)('and %s', (_, harm) => {
    test('the next action saves everything again, and says so', async () => {
      const { app, journal, early } = await playing()
      harm(journal, early)
      await play(app, 1)
      expect(recordsIn(journal)).toHaveLength(53)
      expect(greeting(app, 'notices')).toEqual(told(/Nothing is lost/))
    })

    test('an export holds everything', async () => {
      const { app, journal, early, id } = await playing()
      harm(journal, early)
      const { base64 } = await app.ask('campaigns.export', { id })
      const other = await start()
      await other.ask('campaigns.import', { base64 })
      expect(other.table.revision).toBe(52)
    })

    test('closing saves everything, each backup holds what it is named for, and the next launch says so', async () => {
      const { app, journal, early, id } = await playing()
      const { table, dataDir } = app
      harm(journal, early)
      await app.close()
      const { backups } = new Shelf(dataDir).get(id)
      expect(backups.list()[0]).toMatchObject({ records: 52 })
      for (const { name, records } of backups.list())
        expect([...new JournalReader(backups.read(name))]).toHaveLength(records)
      const again = await start({ dataDir })
      expect([again.table, greeting(again, 'notices')]).toEqual([table, told(/Nothing is lost/)])
    })
  })

  test('the other version is kept: as a backup if it is sound, and beside the journal if not', async () => {
    const { app, journal, early, id } = await playing()
    flipByte(journal)
    utimesSync(journal, 1, 1)
    const flipped = readFileSync(journal)
    await play(app, 1)
    const aside = readdirSync(dirname(journal)).find((name) => name.includes('damaged'))!
    expect(readFileSync(join(dirname(journal), aside))).toEqual(flipped)

    writeFileSync(journal, early)
    const other = (await backupsOf(app)).find(({ reason }) => reason === 'conflict')!
    await app.ask('campaigns.restore', { id, backup: other.name })
    expect(app.table.revision).toBe(12)
    expect(await backupsOf(app)).toContainEqual(expect.objectContaining({ reason: 'replaced', records: 53 }))
  })

  test('decay that leaves the file’s time alone is found with the next backup', async () => {
    let now = 0
    const { app, journal } = await playing(() => now)
    utimesSync(journal, 1, 1)
    await app.ask('campaigns.list', {})
    flipByte(journal)
    utimesSync(journal, 1, 1)
    now += HOUR
    await play(app, 1)
    expect(greeting(app, 'notices')).toEqual([])
    await backupsOf(app)
    expect(recordsIn(journal)).toHaveLength(53)
  })

  test('a change of line endings is no conflict', async () => {
    const { app, journal } = await playing()
    writeFileSync(journal, `\ufeff${readFileSync(journal, 'utf8').replaceAll('\n', '\r\n')}`)
    await play(app, 2)
    expect([recordsIn(journal).length, greeting(app, 'notices')]).toEqual([54, []])
  })

  test('portraits come back with a deleted folder', async () => {
    const { app, journal, id } = await playing()
    await app.ask('display.setPortrait', { who: app.ids[0]!, data: PNG.toString('base64') })
    rmSync(dirname(journal), { recursive: true })
    await play(app, 1)
    expect(new Shelf(app.dataDir).get(id).portraits.get(app.table.cards[0]!.portrait!)).toEqual(PNG)
  })

  test.each([
    ['stands if nothing more is played here', 0, 55, []],
    ['is kept as a backup if play goes on here too', 1, 53, [55]],
  ])('later play that is synced in %s', async (_, actions, revision, conflicts) => {
    const { app, journal, id } = await playing()
    const other = await elsewhere(app.dataDir)
    await play(other, 3, 60)
    cpSync(journalOf(other.dataDir, id), journal)
    await play(app, actions)
    await app.close()
    const again = await start({ dataDir: app.dataDir })
    expect(again.table.revision).toBe(revision)
    const kept = (await backupsOf(again)).filter(({ reason }) => reason !== 'automatic')
    expect(kept.map(({ records }) => records)).toEqual(conflicts)
  })
})

describe('while a campaign is closed', () => {
  /** Two computers have played on from the same point: this one to 5 records. */
  async function diverged(theirActions: number) {
    const app = await start({ campaign: { party } })
    await backupsOf(app)
    const other = await elsewhere(app.dataDir, () => Date.now() + HOUR)
    await play(app, 3)
    await play(other, theirActions, 60)
    const { dataDir, table } = app
    await Promise.all([app.close(), other.close()])
    const [ours, theirs] = [journalOf(dataDir, table.id), journalOf(other.dataDir, table.id)]
    return { dataDir, table, ours, theirs, theirTable: other.table }
  }

  test.each([
    ['a shorter journal', 1, false],
    ['a journal of the same length', 3, false],
    ['a longer journal', 9, false],
    ['a journal with its later backups', 9, true],
  ])('%s is synced over ours, which is told of once and kept for good', async (_, actions, whole) => {
    const { dataDir, table, ours, theirs } = await diverged(actions)
    if (whole) cpSync(dirname(theirs), dirname(ours), { recursive: true })
    else cpSync(theirs, ours)
    const first = await start({ dataDir })
    expect(greeting(first, 'notices')).toEqual(told(/different version.*5 changes/))
    await first.close()

    let now = Date.now()
    const app = await start({ dataDir, now: () => now })
    expect(greeting(app, 'notices')).toEqual([])
    for (let turn = 0; turn < 12; turn++) {
      now += HOUR
      await play(app, 1)
      await backupsOf(app)
    }
    const kept = (await backupsOf(app)).find(({ reason }) => reason === 'diverged')!
    await app.ask('campaigns.restore', { id: table.id, backup: kept.name })
    expect(app.table).toEqual(table)
  })

  test.each([
    'journal (conflicted copy 2026-03-01).jsonl',
    'journal.sync-conflict-20260301-190000-ABCDEFG.jsonl',
    'journal-LAPTOP.jsonl',
    'journal 2.jsonl',
  ])('“%s” is told of once, and can be restored', async (name) => {
    const { dataDir, table, ours, theirs, theirTable } = await diverged(4)
    cpSync(theirs, join(dirname(ours), name))
    const first = await start({ dataDir })
    expect([first.table, greeting(first, 'notices')]).toEqual([table, [expect.stringContaining(name)]])
    await first.close()
    const app = await start({ dataDir })
    const kept = (await backupsOf(app)).find(({ reason }) => reason === 'conflict')!
    await app.ask('campaigns.restore', { id: table.id, backup: kept.name })
    expect([app.table, greeting(app, 'notices')]).toEqual([theirTable, []])
  })
})

describe('the library', () => {
  const fileOf = ({ dataDir }: TestApp) => join(dataDir, 'library.json')
  const save = (app: TestApp, name: string) =>
    app.ask('library.save', { kind: 'shock', name: `Zz ${name}`, loss: '0/1' })
  const names = async (app: TestApp) =>
    (await app.ask('library.list', { text: 'zz' })).horrors.map(({ name }) => name.slice(3)).sort()

  async function restart(app: TestApp, meanwhile = () => {}) {
    await app.close()
    meanwhile()
    return start({ dataDir: app.dataDir })
  }

  async function diverged() {
    const app = await start()
    await save(app, 'both')
    const other = await elsewhere(app.dataDir)
    await save(other, 'theirs, a longer name')
    return { app, theirs: fileOf(other) }
  }

  test('a horror that is synced in outlasts the next save', async () => {
    const { app, theirs } = await diverged()
    cpSync(theirs, fileOf(app))
    await save(app, 'ours')
    expect(await names(await restart(app))).toEqual(['both', 'ours', 'theirs, a longer name'])
  })

  test.each([
    ['synced over it while open', 'library.json', false],
    ['synced over it while closed', 'library.json', true],
    ['left as a conflicted copy', 'library (conflicted copy).json', true],
  ])('another version %s is joined with ours, once', async (_, name, closed) => {
    const { app: first, theirs } = await diverged()
    await save(first, 'ours')
    const sync = () => cpSync(theirs, join(first.dataDir, name))
    const app = closed ? await restart(first, sync) : (sync(), first)
    expect(await names(app)).toEqual(['both', 'ours', 'theirs, a longer name'])
    expect(greeting(app, 'notices')).toEqual(told(/two versions.*1 horror.*library-other/))

    const { horrors } = await app.ask('library.list', { text: 'zz' })
    await app.ask('library.change', { remove: horrors.map(({ id }) => id) })
    const again = await restart(app)
    expect([await names(again), greeting(again, 'notices')]).toEqual([[], []])
  })

  test.each([
    ['quietly, if we changed nothing', []],
    ['while what we added is put back', ['ours']],
  ])('a horror deleted on another computer stays deleted, %s', async (_, added) => {
    const app = await start()
    const { id } = await save(app, 'both')
    const other = await elsewhere(app.dataDir)
    await other.ask('library.change', { remove: [id, 'starter-8'] })
    await save(other, 'theirs')
    for (const name of added) await save(app, name)
    cpSync(fileOf(other), fileOf(app))
    expect(await names(app)).toEqual([...added, 'theirs'])
    expect(greeting(app, 'notices')).toHaveLength(added.length)
    expect(JSON.parse(readFileSync(fileOf(app), 'utf8')).deleted).toEqual(['starter-8', id])
  })

  test('a backup copied over it goes back to that backup', async () => {
    const app = await start()
    await save(app, 'early')
    const early = readFileSync(fileOf(app))
    await save(app, 'late')
    expect(await names(await restart(app, () => writeFileSync(fileOf(app), early)))).toEqual(['early'])
  })

  test('deleted with its backups while open, it is written again', async () => {
    const app = await start()
    await save(app, 'ours')
    for (const name of ['library.json', 'library-backups'])
      rmSync(join(app.dataDir, name), { recursive: true })
    await save(app, 'more')
    expect(await names(await restart(app))).toEqual(['more', 'ours'])
  })

  test('after the clock has been in the future, it falls back to its latest backup', async () => {
    let now = Date.UTC(2046, 0, 1)
    const app = await start({ now: () => now })
    await save(app, 'future')
    now = Date.UTC(2026, 0, 1)
    await save(app, 'later')
    expect(await names(await restart(app, () => rmSync(fileOf(app))))).toEqual(['future', 'later'])
  })

  test('in format 1, it is left so until it is saved', async () => {
    const first = await start()
    await save(first, 'old')
    const old = readFileSync(fileOf(first), 'utf8').replace('"version":2', '"version":1')
    const app = await restart(first, () => writeFileSync(fileOf(first), old))
    expect([await names(app), readFileSync(fileOf(app), 'utf8')]).toEqual([['old'], old])
    await save(app, 'new')
    expect(JSON.parse(readFileSync(fileOf(app), 'utf8')).version).toBe(2)
  })
})
