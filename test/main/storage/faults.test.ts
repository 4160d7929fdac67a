import fs, { cpSync, readdirSync, rmSync } from 'node:fs'
import { syncBuiltinESMExports } from 'node:module'
import { join } from 'node:path'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { campaignFrom } from '../../../src/main/storage/journal'
import { JournalReader } from '../../../src/main/storage/lines'
import { Shelf } from '../../../src/main/storage/shelf'
import type { Result } from '../../../src/shared/result'
import { startApp, type TestApp } from '../../support/service'
import { folder, greeting, journalOf, party, recordsIn, refusal, start } from './disk'
import { injectFault, type Fault } from './faults'

const FAULTS: [string, Fault][] = [
  ['a full disk', { code: 'ENOSPC' }],
  ['a disk that fails for good', { code: 'EIO', lasting: true }],
  ['a short write', { code: 'ENOSPC', short: true }],
]

/** A data folder with one campaign, which has a backup from before its last action. */
async function prepare() {
  const app = await start({ campaign: { party } })
  const { id } = app.table
  const [{ name: backup }] = (await app.ask('campaigns.recoveryOptions', { id })).backups
  await app.act({ type: 'check', who: app.ids, loss: '2' })
  const { base64 } = await app.ask('campaigns.export', { id })
  await app.close()
  return { template: app.dataDir, id, backup, base64, before: recordsIn(journalOf(app.dataDir, id)) }
}
type Prepared = Awaited<ReturnType<typeof prepare>>

/** Does the work again and again from the same start, failing each of its file operations in turn. */
async function failEach(
  fault: Fault,
  work: (app: TestApp, given: Prepared) => Promise<Result<unknown>>,
  verify: (done: boolean, after: Prepared & { app: TestApp; shelf: Shelf }) => unknown,
) {
  vi.spyOn(console, 'warn').mockImplementation(() => {})
  const given = await prepare()
  const dataDir = folder()
  let refusals = 0
  for (let nth = 0, struck = true; struck; nth++) {
    rmSync(dataDir, { recursive: true })
    cpSync(given.template, dataDir, { recursive: true, preserveTimestamps: true })
    const app = await startApp({ dataDir })
    const injected = injectFault(dataDir, nth, fault)
    const result = await work(app, given).finally(async () => {
      await app.call('campaigns.recoveryOptions', { id: given.id })
      injected.mend()
    })
    struck = injected.struck()
    if (!result.ok) {
      expect(result, `operation ${nth}`).toEqual(refusal('disk', /the disk (is full|reported an error)/))
      refusals++
    }
    const shelf = new Shelf(dataDir)
    await verify(result.ok, { ...given, app, shelf })
    await app.close()
    for (const { backups } of shelf.all()) {
      for (const { name, records } of backups.list()) {
        expect(campaignFrom(new JournalReader(backups.read(name))).revision).toBe(records)
      }
    }
  }
  expect(refusals).toBeGreaterThan(0)
}

describe.each(FAULTS)('with %s at each file operation', (_, fault) => {
  test('an action is either saved and shown, or refused and not applied, and play goes on', () =>
    failEach(
      fault,
      (app) => app.call('play.act', { command: { type: 'check', who: app.ids, loss: '1' } }),
      async (done, { app, id, before }) => {
        expect(app.table.cards[0].mind!.sanity).toBe(done ? 67 : 68)
        const journal = journalOf(app.dataDir, id)
        if (!fault.lasting) expect(recordsIn(journal)).toHaveLength(before.length + Number(done))
        await app.act({ type: 'advance', seconds: 6 })
        const added = recordsIn(journal).slice(before.length)
        expect(added.map((record: any) => record.command.type)).toEqual(
          done ? ['check', 'advance'] : ['advance'],
        )
      },
    ))

  const additions: [string, Parameters<typeof failEach>[1], number][] = [
    ['created', (app) => app.call('campaigns.create', { name: 'Ashfall', party }), 2],
    ['duplicated', (app, { id }) => app.call('campaigns.duplicate', { id }), 4],
    ['imported', (app, { base64 }) => app.call('campaigns.import', { base64 }), 4],
  ]
  test.each(additions)('a campaign is %s whole or not at all', (_, work, length) =>
    failEach(fault, work, async (done, { app, id, before, shelf }) => {
      expect(recordsIn(journalOf(app.dataDir, id))).toEqual(before)
      const added = shelf.all().filter((folder) => folder.id !== id)
      if (done) expect(added).toHaveLength(1)
      for (const { journal } of added) expect(recordsIn(journal)).toHaveLength(length)
      await app.ask('campaigns.create', { name: 'Afterwards' })
      expect(readdirSync(join(app.dataDir, 'campaigns'))).toHaveLength(added.length + 2)
    }),
  )

  test('a restore never replaces the present without having kept it', () =>
    failEach(
      fault,
      (app, { id, backup }) => app.call('campaigns.restore', { id, backup }),
      (done, { id, before, shelf }) => {
        const { path, journal, backups } = shelf.get(id)
        const copies = [
          ...readdirSync(path)
            .filter((name) => /^journal(?!.*draft)/.test(name))
            .map((name) => recordsIn(join(path, name))),
          ...backups
            .list()
            .filter(({ reason }) => reason === 'replaced')
            .map(({ name }) => [...new JournalReader(backups.read(name))]),
        ]
        expect(copies).toContainEqual(before)
        // A present that could not be read lowers the curtain, which is one more record.
        const restored = (): unknown[] =>
          recordsIn(journal).filter((one) => !JSON.stringify(one).includes('"curtain"'))
        if (done) expect(restored()).toEqual(before.slice(0, -1))
      },
    ))
})

test('campaigns that are added at once each come whole, and the sample comes once', async () => {
  const app = await start({ campaign: { party } })
  const { id } = app.table
  await Promise.all([
    app.ask('campaigns.duplicate', { id }),
    app.ask('campaigns.sample', {}),
    app.ask('campaigns.sample', {}),
    app.ask('campaigns.create', { name: 'Ashfall' }),
  ])
  const listed = await app.ask('campaigns.list', {})
  expect(listed.map(({ problem }) => problem)).toEqual([null, null, null, null])
})

test('a launch that cannot read the last campaign says why, and harms nothing', async () => {
  const { template: dataDir, id, before } = await prepare()
  const injected = injectFault(journalOf(dataDir, id), 0, { code: 'EACCES', lasting: true })
  const app = await start({ dataDir }).finally(injected.mend)
  expect(greeting(app, 'notices')).toEqual([expect.stringMatching(/does not have permission/)])
  await app.ask('campaigns.open', { id })
  expect([app.table.revision, greeting(app, 'notices')]).toEqual([before.length, []])
})

test('a backup that fails is told of, and does not stop play', async () => {
  let now = 0
  const app = await start({ campaign: { party }, now: () => now })
  const { id } = app.table
  await app.ask('campaigns.recoveryOptions', { id })

  const draft = join(app.dataDir, 'campaigns', id, 'backups', 'backup.draft')
  const injected = injectFault(draft, 1, { code: 'ENOSPC' })
  now += 3_600_000
  await app.act({ type: 'advance', seconds: 6 })
  await app.ask('campaigns.recoveryOptions', { id }).finally(injected.mend)
  expect(greeting(app, 'notices')).toEqual(['A backup could not be made: the disk is full.'])
  await app.act({ type: 'advance', seconds: 6 })
})

test.each(['EPERM', 'EBUSY', 'EACCES'])(
  'a rename that fails for a moment with %s is tried again',
  async (code) => {
    const app = await start()
    const rename = fs.renameSync
    let tries = 0
    const held = vi.spyOn(fs, 'renameSync').mockImplementation((from, to) => {
      if (++tries % 3 !== 0) throw Object.assign(new Error(code), { code, syscall: 'rename' })
      rename(from, to)
    })
    syncBuiltinESMExports()
    onTestFinished(() => (held.mockRestore(), syncBuiltinESMExports()))

    const { id } = await app.ask('campaigns.create', { name: 'Ashfall', party })
    const { backups } = await app.ask('campaigns.recoveryOptions', { id })
    await app.ask('campaigns.restore', { id, backup: backups[0]!.name })
    await app.ask('library.save', { kind: 'shock', name: 'Bells', loss: '0/1' })
    expect(tries).toBeGreaterThan(12)
    expect(greeting(app, 'notices')).toEqual([])
  },
)
