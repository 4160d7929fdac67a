import { readFileSync } from 'node:fs'
import { parse } from 'csv-parse/sync'
import fc from 'fast-check'
import { afterEach, beforeEach, describe, expect, test } from 'vitest'
import { makeCsv, parseCsv } from '../../../src/main/exchange/csv'
import { startApp, type TestApp } from '../../support/service'

const AWKWARD = [
  '=1+1',
  '@SUM(A1)',
  '-Ash',
  "'=quoted",
  "'Tis",
  'a|b',
  '<b>',
  'x;=1+1',
  '"Doc", Jr',
  '1/2',
  '美玲',
  'Total',
]

let app: TestApp
beforeEach(async () => void (app = await startApp()))
afterEach(() => app.close())

const asFile = (text: string) => ({ name: 'sheet.csv', bytes: Buffer.from(text).toString('base64') })
const readHorrors = async (text: string) =>
  (await app.ask('exchange.readHorrors', { source: asFile(text) })).rows
const records = (csv: string) => parse<Record<string, string>>(csv, { bom: true, columns: true })

test('any text comes back from a cell unchanged, and is no formula on the way', () => {
  const text = fc.string({ unit: fc.constantFrom(...`=+-@'",;|\n\t1/ aé`) }).map((each) => each.trim())
  fc.assert(
    fc.property(fc.array(text, { minLength: 2 }), (row) => {
      const csv = makeCsv([row])
      expect(parse(csv, { bom: true })[0].filter((cell) => /^[=+\-@\t]/.test(cell))).toEqual([])
      expect(parseCsv(csv, ',', 2)).toEqual([row])
    }),
    { seed: 1 },
  )
})

test.each(['d20', 'fudge', 'both'] as const)(
  'a %s party comes back through its own export',
  async (system) => {
    const party = AWKWARD.map((name) => ({
      name,
      player: name,
      notes: `${name}\nand more`,
      ...(system !== 'fudge' && {
        level: 3,
        wisdom: 14,
        sanity: 9,
        drain: 1,
        damage: 2,
        healRanks: 5,
        healBonus: -1,
      }),
      ...(system !== 'd20' && { traits: [-5, 1, 4].map((level) => ({ name: `Will ${level}`, level })) }),
    }))
    await app.ask('campaigns.create', {
      name: 'Fog',
      rulesets: (
        { d20: ['d20'], fudge: ['gauges'], both: ['d20', 'gauges'] } satisfies Record<string, RulesetId[]>
      )[system],
      party,
    })
    const csv = await app.ask('exchange.partyCsv', {})
    const { rows } = await app.ask('exchange.readParty', { sources: [asFile(csv)] })
    expect(rows.map(({ value }) => value)).toEqual(party)
    expect(csv.includes('Wisdom')).toBe(system !== 'fudge')
  },
)

test('an empty Heal bonus equals the ranks, imported or typed', async () => {
  await app.ask('campaigns.create', { name: 'Fog' })
  const { rows } = await app.ask('exchange.readParty', {
    sources: [{ text: 'Name,WIS,Heal ranks\nAl,14,6' }],
  })
  await app.act({ type: 'join', party: [rows[0].value!, { name: 'Bo', wisdom: 14, healRanks: 6 }] })
  expect(app.table.cards.map(({ healBonus }) => healBonus)).toEqual([6, 6])
})

test('the preview holds a row to the campaign’s house rules', async () => {
  await app.ask('campaigns.create', { name: 'Fog', rules: { permanentAt: 'below-zero' } })
  const { rows } = await app.ask('exchange.readParty', { sources: [{ text: 'Name,WIS,SAN\nAl,14,-2' }] })
  expect(rows[0].problems[0].message).toContain('from 0 to 70')
})

test('the history has a row for each character in each action that stands', async () => {
  const party = ['=Al', 'Bo'].map((name) => ({ name, wisdom: 14 }))
  await app.ask('campaigns.create', { name: 'Fog', party })
  await app.act({ type: 'check', who: app.ids, loss: '2', cause: '+tome' })
  await app.act({ type: 'check', who: app.ids, loss: '3', cause: 'undone' })
  await app.ask('play.undo', {})
  const rows = records(await app.ask('exchange.historyCsv', {})).filter((row) => row.Cause && row.Character)
  expect(rows).toMatchObject([
    { Character: "'=Al", Cause: "'+tome", Session: '1', 'Sanity change': '-2', Sanity: '68' },
    { Character: 'Bo', Result: expect.stringMatching(/^Bo loses 2/) },
  ])
})

describe('horrors', () => {
  test('are read with their kinds, and a tome lingers', async () => {
    const rows = await readHorrors(readFileSync('test/fixtures/import/horrors.csv', 'utf8'))
    expect(rows.map(({ value }) => value!.horror)).toMatchObject([
      { name: 'Drowned choir', loss: '1/1d8', kind: 'creature', notes: 'Heard before it is seen' },
      { loss: '0/1d4', kind: 'shock', lingering: false },
      { loss: '1d6', kind: 'tome', lingering: true },
    ])
  })

  test('come back through their own export', async () => {
    const put = [
      ...AWKWARD.map((name) => ({ kind: 'tome' as const, name, notes: name, loss: '1/2', pinned: true })),
      { kind: 'fudge' as const, name: 'Wraith', gauge: 'Dread', opponent: -6, offence: -2, resist: 'Will' },
    ]
    await app.ask('library.change', { put })
    const { horrors } = await app.ask('library.list', {})
    const csv = await app.ask('exchange.horrorsCsv', {})
    expect((await readHorrors(csv)).map(({ value }) => value!.status)).toEqual(horrors.map(() => 'same'))

    await app.ask('library.change', { remove: horrors.map(({ id }) => id) })
    const again = (await readHorrors(csv)).map(({ value }) => value!.horror)
    expect(again).toEqual(horrors.map((horror) => ({ ...horror, id: undefined })))
  })

  test('change the one of their name, which keeps what the sheet leaves out', async () => {
    const before = await app.ask('library.save', {
      kind: 'shock',
      name: 'Well',
      loss: '0/1',
      notes: 'Deep',
      pinned: true,
    })
    const rows = await readHorrors('Name,SAN loss\nWell,0/1D4\nGhoul,0/1d6\nGhoul,0/1d6\nGhoul,1/1d8')
    expect(rows[0].value!.horror).toEqual({ ...before, loss: '0/1d4' })
    expect(rows.map(({ value }) => value!.status)).toEqual(['changed', 'new', 'same', 'new'])
  })

  test('keep their notes where the cell is blank, and name all that changes', async () => {
    for (const name of ['Well', 'Pit', 'Cave'])
      await app.ask('library.save', { kind: 'shock', name, loss: '0/1', notes: 'Deep' })
    const rows = await readHorrors('Name,Loss,Notes,Pinned\nWell,0/1d4,,\nPit,0/1,-,\nCave,0/1,Damp,yes')
    expect(rows.map(({ value }) => value)).toMatchObject([
      { status: 'changed', horror: { notes: 'Deep' }, changes: ['Loss: was 0/1'] },
      { status: 'same', horror: { notes: 'Deep' }, changes: [] },
      { status: 'changed', horror: { notes: 'Damp' }, changes: ['Notes: was Deep', 'Pinned: was no'] },
    ])
  })

  test('are found in a workbook, where a loss that became a date is reported', async () => {
    const source = { name: 'party.xlsx', bytes: readFileSync('test/fixtures/import/party.xlsx', 'base64') }
    expect((await app.ask('exchange.readHorrors', { source })).rows).toMatchObject([
      { value: { horror: { name: 'Ghoul', loss: '1/2', pinned: true } } },
      { problems: [{ message: expect.stringContaining('is a date') }] },
    ])
  })

  test.each([
    ['Sanity check or lose 2d6', /Is it 0\/2d6/],
    ['2-Jan', /is a date/],
    ['01. Feb', /is a date/],
    ['1/2/2027', /is a date/],
    ['1/', /side is missing/],
    ['', /loss is missing/],
  ])('with the loss %j have a problem', async (loss, message) => {
    const [row] = await readHorrors(`Name;Loss\nGhoul;${loss}`)
    expect(row).toMatchObject({
      value: null,
      problems: [{ column: 'Loss', message: expect.stringMatching(message) }],
    })
  })
})

test('a companion is still one after export and import, and a pet’s name makes nobody one', async () => {
  const party = [
    { name: 'Al', wisdom: 9 },
    { name: 'Pip', wisdom: 9, companion: true },
  ]
  await app.ask('campaigns.create', { name: 'Fog', party })
  const companions = async (text: string) =>
    (await app.ask('exchange.readParty', { sources: [{ text }] })).rows.map(({ value }) => !!value!.companion)
  expect(await companions(await app.ask('exchange.partyCsv', {}))).toEqual([false, true])
  expect(await companions('Name,WIS,Companion\nAl,14,Wolf')).toEqual([false])
})
