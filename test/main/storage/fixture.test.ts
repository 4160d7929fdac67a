import { cpSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { gunzipSync } from 'node:zlib'
import { expect, test } from 'vitest'
import { Shelf } from '../../../src/main/storage/shelf'
import type { TestApp } from '../../support/service'
import { folder, greeting, journalOf, PNG, start } from './disk'
import { injectFault } from './faults'

/** GMs have campaigns saved like this. If this test fails, mend the code: never the fixture. */
const FIXTURE = join(import.meta.dirname, '../../fixtures/format-1')

function openFolder(app: TestApp) {
  cpSync(join(FIXTURE, 'saltmere'), join(app.dataDir, 'campaigns', 'saltmere'), { recursive: true })
  return app.ask('campaigns.open', { id: 'saltmere' })
}

const importFile = (app: TestApp) =>
  app.ask('campaigns.import', { base64: readFileSync(join(FIXTURE, 'saltmere.witsend'), 'base64') })

test.each([
  ['folder', openFolder],
  ['export', importFile],
])('a format 1 %s opens with all that it held', async (_, open) => {
  const app = await start()
  await open(app)

  expect(app.table).toMatchObject({
    name: 'The Bells of Saltmere',
    rulesets: ['d20', 'gauges'],
    clock: 2_086_224,
    session: { number: 5 },
    rules: { shockRounding: 'up' },
    cards: [
      { name: 'Mirela Voss', visibility: 'numbers', mind: { sanity: 79 } },
      {
        name: 'Tobren Ash',
        mind: { sanity: 49, insanities: [{ effect: 'sleep', endsAt: 4_678_224 }] },
        conditions: expect.arrayContaining([expect.objectContaining({ effect: 'sleep', revealed: false })]),
      },
      { name: 'Ysolde Marr', mind: { sanity: 64, blanked: 86_400 }, gauges: [{ name: 'Soul', marks: 13 }] },
      {
        name: 'Old Kettle',
        mind: { sanity: 27, insanities: [{ effect: 'lucky-charm' }, { effect: 'psychotic' }] },
      },
      { name: 'Corvin Hale', mind: { sanity: 52 }, gauges: [{ name: 'Debt', boxes: 3 }] },
    ],
  })
  const portrait = await app.ask('display.portrait', { hash: app.table.cards[0].portrait! })
  expect(portrait).toBe(`data:image/png;base64,${PNG.toString('base64')}`)
  const log = await app.ask('play.log', {})
  expect(log).toHaveLength(49)
  expect(log[0]).toMatchObject({
    cause: 'Колокол 🔔',
    amended: true,
    notes: 'She heard it "twice".\nNobody else did.',
  })

  // An award of 2 waits to be redone. Before it, a loss rolled as 3 was ruled to be 5.
  const mirela = []
  for (const step of ['redo', 'undo', 'undo', 'undo'] as const) {
    await app.ask(`play.${step}`, {})
    mirela.push(app.table.cards[0].mind!.sanity)
  }
  expect(mirela).toEqual([81, 79, 81, 84])
})

test('a format 1 library and settings keep their horrors, pins and deletions, before and after a change', async () => {
  const dataDir = folder()
  for (const file of ['library.json', 'settings.json']) cpSync(join(FIXTURE, file), join(dataDir, file))
  const { horrors: saved } = JSON.parse(readFileSync(join(FIXTURE, 'library.json'), 'utf8'))

  for (const name of ['Saved under format 1', 'Saved under format 2']) {
    const app = await start({ dataDir })
    await openFolder(app)
    const { horrors } = await app.ask('library.list', {})
    expect(horrors).toEqual(expect.arrayContaining(saved))
    expect(horrors.filter(({ id }) => /^starter-\d+$/.test(id))).toHaveLength(5)
    const pinned = await app.ask('library.list', { pinned: true })
    expect(pinned.horrors.map(({ name }) => name)).toEqual(['Drowned choir', 'The tithe'])
    expect(greeting(app, 'settings')).toMatchObject({ theme: 'paper', paper: 'Letter' })
    await app.ask('library.save', { name, kind: 'shock', loss: '1' })
    await app.close()
  }
})

const stored = readFileSync(join(FIXTURE, 'saltmere/journal.jsonl'), 'utf8')
const marked = stored.replace('"version":1', '"version":2')

async function exportedVersions(app: TestApp, id: string) {
  const { base64 } = await app.ask('campaigns.export', { id })
  const text = gunzipSync(Buffer.from(base64, 'base64')).toString()
  return text.match(/(?<=^{"format":"[a-z-]+","version":)\d/gm)
}

test('opening and exporting a format 1 campaign leave it format 1', async () => {
  const app = await start()
  await openFolder(app)
  expect(await exportedVersions(app, 'saltmere')).toEqual(['1', '1'])
  await app.close()
  expect(readFileSync(journalOf(app.dataDir, 'saltmere'), 'utf8')).toBe(stored)
})

test('the first change marks it, its backups and its exports as format 2, and touches no stored record', async () => {
  const app = await start()
  await openFolder(app)
  const { id: copy } = await app.ask('campaigns.duplicate', { id: 'saltmere' })
  await app.ask('play.undo', {})
  expect(await exportedVersions(app, 'saltmere')).toEqual(['2', '2'])
  await app.close()
  const { backups } = new Shelf(app.dataDir).get('saltmere')
  const journals = ['saltmere', copy].map((id) => readFileSync(journalOf(app.dataDir, id)))
  for (const journal of [...journals, backups.read(backups.list()[0]!.name)])
    expect(journal.toString().slice(0, marked.length)).toBe(marked)
})

test('wherever the first change is stopped, no new record stands under the old version', async () => {
  for (let nth = 0, struck = true; struck; nth++) {
    const app = await start()
    await openFolder(app)
    await app.ask('campaigns.recoveryOptions', { id: 'saltmere' })
    const journal = journalOf(app.dataDir, 'saltmere')
    const injected = injectFault(journal, nth, { code: 'EIO', lasting: true })
    await app.call('play.undo', {}).finally(injected.mend)
    struck = injected.struck()
    const left = readFileSync(journal, 'utf8')
    expect(left === stored || left.startsWith(marked), `operation ${nth}`).toBe(true)
    await app.ask('play.undo', {})
    expect(readFileSync(journal, 'utf8').startsWith(marked)).toBe(true)
    await app.close()
  }
})
