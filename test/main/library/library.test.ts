import { appendFileSync, cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterEach, beforeEach, describe, expect, test } from 'vitest'
import { horrorCommand, horrorKinds } from '../../../src/shared/horror'
import { SHARED_RULESETS, type RulesetId } from '../../../src/shared/rulesets'
import { startApp, tempFolder, type TestApp } from '../../support/service'

const CHOIR = { kind: 'creature', name: 'Drowned choir', loss: 'SAN loss: 1/1D8' } as const

let dataDir: string
let file: string
let app: TestApp

beforeEach(async () => {
  dataDir = tempFolder()
  file = join(dataDir, 'library.json')
  app = await startApp({ dataDir })
})

afterEach(async () => {
  await app.close()
  rmSync(dataDir, { recursive: true })
})

async function restart(meanwhile = () => {}) {
  await app.close()
  meanwhile()
  app = await startApp({ dataDir })
}

const find = async (text: string, more = {}) => (await app.ask('library.list', { text, ...more })).horrors
const names = async (text: string, more = {}) => (await find(text, more)).map(({ name }) => name)

test('it starts with the suggested losses', async () => {
  await app.ask('campaigns.create', { name: 'Test', rulesets: ['d20', 'gauges'] })
  expect(await find('mutilated')).toMatchObject([{ kind: 'shock', loss: '1/1d4+1' }])
  expect(await find('huge dragon')).toMatchObject([{ loss: '1d4/1d10' }])
  expect(await find('finishing major')).toMatchObject([{ loss: '3d6', lingering: true }])
  expect(await find('', { kinds: ['spell'] })).toMatchObject([{ loss: '2', perLevel: true }])
  // A synced library of an earlier release, and its pins, know a starter by its id.
  expect([...(await find('dead body')), ...(await find('wraith'))]).toMatchObject([
    { id: 'starter-8' },
    { id: 'starter-59' },
  ])
})

test('a campaign sees only the horrors of its rulesets', async () => {
  const kinds = async (id: RulesetId) =>
    new Set((await find('', { kinds: horrorKinds([{ id }]) })).map(({ kind }) => kind))
  expect(await kinds('gauges')).toEqual(new Set(['fudge']))
  expect(await kinds('d20')).toEqual(new Set(['creature', 'shock', 'tome', 'spell']))
})

test('a starter shows only under its own ruleset, until the GM changes it', async () => {
  const [dragon] = await find('huge dragon')
  await app.ask('campaigns.create', { name: 'Agents', rulesets: ['bonds'] })
  expect(await names('under fire')).toEqual(['Coming under fire'])
  expect(await names('huge dragon')).toEqual([])
  expect(await app.ask('exchange.horrorsCsv', {})).not.toContain('Huge dragon')
  await app.ask('library.save', { ...dragon, notes: 'In the hangar.' })
  expect(await names('huge dragon')).toEqual(['Huge dragon'])
})

test('new starters reach a library of format 1, and stay deleted once deleted', async () => {
  const horrors = [{ ...CHOIR, id: 'own', loss: '1/1d8' }]
  await restart(() =>
    writeFileSync(file, JSON.stringify({ format: 'wits-end-library', version: 1, horrors })),
  )
  expect(await names('huge dragon')).toEqual([])
  const [starter] = await find('under fire')
  await app.ask('library.change', { remove: [starter.id] })
  await restart()
  expect(await names('under fire')).toEqual([])
  expect(await names('suspended from duty')).toHaveLength(1)
})

test('one horror keeps the fields of every ruleset', async () => {
  const saved = await app.ask('library.save', { ...CHOIR, lingering: true, source: 'violence' } as never)
  await restart()
  const [choir] = await find('drowned choir')
  expect(choir).toEqual(saved)
  expect(horrorCommand(choir, [], [{ id: 'd20' }], {})).toMatchObject({ type: 'check', lingering: true })
  expect(horrorCommand(choir, [], [{ id: 'bonds' }], {})).toMatchObject({
    type: 'bonds/check',
    source: 'violence',
  })
})

test('a horror is saved in normal form, and is there after a restart', async () => {
  const saved = await app.ask('library.save', { ...CHOIR, pinned: true })
  expect(saved).toMatchObject({ loss: '1/1d8' })
  await restart()
  expect(await find('', { pinned: true })).toEqual([saved])
})

test('one bad loss refuses the whole change', async () => {
  const result = await app.call('library.change', { put: [CHOIR, { ...CHOIR, loss: '1/' }] })
  expect(result).toMatchObject({ refusal: { code: 'missing-side', field: 'loss' } })
  expect(await find('choir')).toEqual([])
})

test('a change answers with the change that takes it back', async () => {
  const before = await find('')
  const change = { put: [CHOIR, { ...before[0], name: 'Renamed' }], remove: [before[1].id] }
  const back = await app.ask('library.change', change)
  expect(await find('')).not.toEqual(before)
  await app.ask('library.change', back)
  expect(await find('')).toEqual(before)
})

test('a library that the GM has emptied stays empty', async () => {
  await app.ask('library.change', { remove: (await find('')).map(({ id }) => id) })
  await restart()
  expect(await find('')).toEqual([])
})

test('search puts whole names first and notes last, and ignores case and accents', async () => {
  const put = ['Marsh', 'Thing of the Wéll', 'Dweller', 'Well', 'Wellspring', '井戸の怪'].map((name) => ({
    ...CHOIR,
    name,
    notes: name === 'Marsh' ? 'Behind the well' : '',
  }))
  await app.ask('library.change', { put })
  expect(await names('WELL')).toEqual(['Well', 'Wellspring', 'Thing of the Wéll', 'Dweller', 'Marsh'])
  expect(await names('well thing')).toEqual(['Thing of the Wéll'])
  expect(await names('戸')).toEqual(['井戸の怪'])
})

test('resistance comes off a creature’s loss and not a shock’s', async () => {
  const party = [{ name: 'Tobren', wisdom: 18, level: 2 }]
  await app.ask('campaigns.create', { name: 'Fog', party, rules: { resistance: 'level' } })
  for (const kind of ['creature', 'shock'] as const) {
    await app.act(
      horrorCommand(
        await app.ask('library.save', { ...CHOIR, kind, loss: '3/3' }),
        app.ids,
        SHARED_RULESETS,
        app.table,
      ),
    )
  }
  expect(app.table.cards[0].mind!.sanity).toBe(90 - 1 - 3)
})

test('a Fudge horror finds its gauge by name', async () => {
  await app.ask('campaigns.create', { name: 'Fog', rulesets: ['gauges'], party: [{ name: 'Ysolde' }] })
  await app.act({ type: 'gauge', who: app.ids, kind: 'soul', fixed: 10 })
  const wraith = await app.ask('library.save', { kind: 'fudge', name: 'Wraith', gauge: 'SOUL', opponent: 10 })
  await app.act(horrorCommand(wraith, app.ids, SHARED_RULESETS, app.table))
  expect(app.table.cards[0].gauges[0].marks).toBeGreaterThanOrEqual(2)
})

describe('a large library', () => {
  const pending = (folder = dataDir) => join(folder, 'library-changes.jsonl')

  beforeEach(async () => {
    const put = Array.from({ length: 20 }, (_, n) => ({
      ...CHOIR,
      name: `Thing ${n}`,
      notes: 'x'.repeat(20_000),
    }))
    await app.ask('library.change', { put })
  })

  test('saves a horror without rewriting its file, which is whole again on closing', async () => {
    const before = readFileSync(file, 'utf8')
    await app.ask('library.save', CHOIR)
    expect(readFileSync(file, 'utf8') === before).toBe(true)
    expect(readFileSync(pending(), 'utf8').length).toBeLessThan(300)
    await restart()
    expect(readdirSync(dataDir)).not.toContain('library-changes.jsonl')
    expect(await app.ask('library.list', { text: 'choir' })).toMatchObject({ total: 1, problem: null })
  })

  test('loses no change in a crash, even after a line that was cut short', async () => {
    const [gone] = await find('thing 3')
    await app.ask('library.change', { remove: [gone.id] })
    appendFileSync(pending(), '\n{"put":[{"na')
    await app.ask('library.save', CHOIR)
    const crashed = tempFolder()
    cpSync(dataDir, crashed, {
      recursive: true,
      filter: (path) => path === dataDir || /library[^/]*/.test(path),
    })
    const [before, after] = [await find(''), await startApp({ dataDir: crashed })]
    expect(before.map(({ name }) => name)).toContain(CHOIR.name)
    expect((await after.ask('library.list', {})).horrors).toEqual(before)
    await after.close()
    rmSync(crashed, { recursive: true })
  })
})

describe('its file', () => {
  const setAside = () =>
    readdirSync(dataDir)
      .filter((name) => name.startsWith('library-damaged'))
      .map((name) => readFileSync(join(dataDir, name), 'utf8'))

  test.each(['', '{"format":"wits-end-library","version":1,"horrors":[{"na', '[]'])(
    'damaged as %j is kept, named, and replaced by its backup',
    async (damaged) => {
      await app.ask('library.save', CHOIR)
      await restart(() => writeFileSync(file, damaged))
      const { horrors, problem } = await app.ask('library.list', { text: 'choir' })
      expect(horrors).toHaveLength(1)
      expect(problem).toMatch(/damaged.*library-damaged.*backup/)
      expect(setAside()).toEqual([damaged])
    },
  )

  test('deleted, comes back from its backup', async () => {
    await app.ask('library.save', CHOIR)
    await restart(() => rmSync(file))
    expect(await app.ask('library.list', { text: 'choir' })).toMatchObject({
      total: 1,
      problem: expect.stringMatching(/missing/),
    })
  })

  test('damaged with no backup outlasts the next save', async () => {
    await restart(() => writeFileSync(file, 'half a library'))
    await app.ask('library.save', CHOIR)
    expect(setAside()).toEqual(['half a library'])
  })

  test('of a newer format is left untouched', async () => {
    const newer = '{"format":"wits-end-library","version":3}'
    await restart(() => writeFileSync(file, newer))
    expect((await app.ask('library.list', {})).problem).toMatch(/newer/)
    expect(await app.call('library.save', CHOIR)).toMatchObject({ refusal: { code: 'newer-format' } })
    expect(readFileSync(file, 'utf8')).toBe(newer)
  })

  test('that cannot be written leaves the library as it was', async () => {
    mkdirSync(`${file}.draft`)
    expect(await app.call('library.save', CHOIR)).toMatchObject({ refusal: { code: 'disk' } })
    expect(await find('choir')).toEqual([])
  })
})
