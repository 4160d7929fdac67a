import { spawnSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { resolve } from 'node:path'
import { zipSync } from 'fflate'
import iconv from 'iconv-lite'
import { describe, expect, test } from 'vitest'
import { readParty } from '../../../src/main/exchange/party-import'
import { openSources } from '../../../src/main/exchange/sources'
import type { ColumnChoices } from '../../../src/shared/api/exchange'
import type { RulesetId } from '../../../src/shared/rulesets'

const FIXTURES = resolve('test/fixtures/import')
const fixture = (name: string) => readFileSync(resolve(FIXTURES, name))

async function read(contents: string | Buffer, rulesets: RulesetId[] = ['d20'], columns?: ColumnChoices) {
  const bytes = Buffer.from(contents).toString('base64')
  return readParty(await openSources([{ name: 'party', bytes }]), rulesets, columns)
}

const readFile = async (name: string, picked: { encoding?: string; tab?: string } = {}) =>
  readParty(await openSources([{ name, bytes: fixture(name).toString('base64'), ...picked }]), ['d20'])

const party = async (...given: Parameters<typeof read>) =>
  (await read(...given)).rows.map(({ value }) => value)

describe('a sheet', () => {
  test('gives every column, and leaves a blank score blank', async () => {
    const [, tobren, ysolde, kettle] = await party(fixture('party.csv'))
    expect(tobren).toEqual({
      name: 'Tobren Ash',
      player: 'Player two',
      level: 6,
      wisdom: 10,
      sanity: 41,
      healRanks: 0,
      healBonus: 0,
      notes: 'Rogue, afraid of wells',
    })
    expect([ysolde!.sanity, kettle!.healBonus]).toEqual([undefined, -1])
  })

  test.each([
    'Name;WIS;San\r\nVoss, M;14,0;41\r\n',
    'sep=;\nName;Wisdom;Sanity\nVoss, M;14;41',
    'San\tClass\tCharacter Name\tWis.\n41\tRogue, 3\tVoss, M\t14.0',
    'The party, spring\n\n,Name,Wisdom,Sanity\n,,,\n,"Voss, M",14,41\n\n,Total,14,41\n',
    'Name, Wisdom, Sanity\r "Voss, M", 14 (+2), 41/70\r',
    'Name,Wis mod,Wisdom,Max Sanity,Sanity,Current Sanity\n"Voss, M",2,１４,70,70,41',
    '| Name | Wisdom | Sanity |\n|---|--:|--:|\n| Voss,\u00a0M | 1.40E+01 | 41 |',
    'Name,Wisdom,Sanity\n# new\n"Voss, M",14,41\nName,Wisdom,Sanity',
  ])('saved as %j reads like a clean one', async (text) => {
    expect(await party(text)).toEqual([{ name: 'Voss, M', wisdom: 14, sanity: 41 }])
  })

  test.each([
    ['utf8', false, undefined],
    ['utf8', true, 'windows-1251'],
    ['utf16le', true, undefined],
    ['utf16be', true, undefined],
    ['utf16le', false, 'utf-16le'],
    ['win1252', false, 'windows-1252'],
  ])('in %s (byte-order mark: %s, picked: %s) keeps its accents', async (saved, addBOM, encoding) => {
    for (const name of ['Zoë', 'Þórr', 'Inês Conceição', 'O’Brien – “Kettle”', '"Doc" Müller']) {
      const bytes = iconv.encode(`Name,Wisdom\r\n${name},12\r\n`, saved, { addBOM }).toString('base64')
      const preview = readParty(await openSources([{ name: 'party', bytes, encoding }]), ['d20'])
      expect(preview).toMatchObject({ warning: null, rows: [{ value: { name, wisdom: 12 } }] })
    }
  })

  test.each([
    ['party-cp1251.csv', 'windows-1251', ['Ярослава Волкова', 'Добрыня']],
    ['party-cp1250.csv', 'windows-1250', ['Małgorzata Żółć', 'Świętosław']],
    ['party-shift-jis.csv', 'shift_jis', ['佐藤 花子', 'ソウタ']],
  ])('%s lets nobody in garbled, and reads as %s once that is picked', async (file, encoding, names) => {
    expect(await readFile(file)).toMatchObject({
      warning: expect.stringContaining('is not in Unicode'),
      rows: [{ value: null }, { value: null }],
    })
    expect(await readFile(file, { encoding })).toMatchObject({
      warning: null,
      rows: names.map((name) => ({ value: { name } })),
    })
  })

  test('in a workbook is the tab that fits, or the one picked', async () => {
    const { rows, tabs, tab } = await readFile('party.xlsx')
    expect([tabs, tab]).toEqual([['Read me', 'Party', 'Retired', 'Horrors'], 'Party'])
    expect(rows.map(({ place, value }) => [place, value])).toEqual([
      ['Row 4', { name: 'Zoë "Doc", Jr', wisdom: 14, sanity: 41, healBonus: -1, notes: 'One\nTwo' }],
      ['Row 5', { name: '007', wisdom: 12, sanity: 60 }],
    ])
    expect((await readFile('party.xlsx', { tab: 'Retired' })).rows).toMatchObject([{ name: 'Добрыня' }])
  })

  test('in a workbook reports a formula that failed', async () => {
    const { rows } = await readFile('failed-formula.xlsx')
    expect(rows[0].problems).toEqual([{ column: 'Sanity', message: '“#REF!” is not a whole number.' }])
  })

  test('has a problem with whatever Add would refuse', async () => {
    const { rows } = await read('Name,Wisdom,Sanity,Traits\nAl,10,-10,\nBo,10,-9,\nCy,10,,Will 1; will 2', [
      'd20',
      'gauges',
    ])
    expect(rows.map(({ problems }) => problems.map(({ column }) => column))).toEqual([
      ['Sanity'],
      [],
      ['Traits'],
    ])
  })

  test('names each problem by row and column', async () => {
    const { rows } = await read(
      'Party\nName,WIS,San\nAl,,\n\nBo,14.5,x\nCy,10,51\n,9,\nEd,0,\nFi,Lo,12,40\nGu,9,',
    )
    expect(
      rows.flatMap((row) => row.problems.map((each) => `${row.place} ${each.column}: ${each.message}`)),
    ).toEqual([
      'Row 3 WIS: Wisdom is missing.',
      'Row 5 WIS: “14.5” is not a whole number.',
      'Row 5 San: “x” is not a whole number.',
      'Row 6 San: With Wisdom 10, Cy’s Sanity can be from −9 to 50, not 51.',
      'Row 7 Name: The name cannot be empty.',
      'Row 8 WIS: Wisdom must be a whole number from 1 to 100.',
      expect.stringMatching(/^Row 9 San: The row has more cells/),
      'Row 9 WIS: “Lo” is not a whole number.',
    ])
    expect(rows.flatMap(({ value }) => value?.name ?? [])).toEqual(['Gu'])
  })

  test('with no headings waits to be told its columns', async () => {
    const pasted = 'Al\t41\t14\nBo\t30\t9'
    expect(await read(pasted)).toMatchObject({ rows: [], unmatched: 'No column is headed Name or Wisdom.' })
    const choices = ['Name', 'Sanity', 'Wisdom'].map((field, at) => ({
      heading: `Column ${'ABC'[at]}`,
      field,
    }))
    expect(await party('Name,Wisdom\nAl,14', ['d20'], choices)).toEqual([{ name: 'Al', wisdom: 14 }])
    expect(await party(pasted, ['d20'], choices)).toEqual([
      { name: 'Al', sanity: 41, wisdom: 14 },
      { name: 'Bo', sanity: 30, wisdom: 9 },
    ])
  })

  test('with a heading twice picks neither', async () => {
    expect((await read('Name,Wisdom,wisdom\nAl,14,2')).unmatched).toBe('Two columns are for Wisdom.')
  })

  test('keeps a column of traits that has an odd cell, and reports the cell', async () => {
    const { rows } = await read('Name,Faith\nAl,Good\nBo,Fair\nCy,Poor\nDi,+2\nEd,Graet', ['gauges'])
    expect(rows.map(({ value }) => value?.traits?.[0]?.level)).toEqual([1, 0, -2, 2, undefined])
    expect(JSON.stringify(rows[4])).toContain('“Graet” is not a trait level')
  })

  test('for Fudge needs no Wisdom, ignores it, and reads traits', async () => {
    const text = 'Name,Wisdom,Will,Traits\nAl,14,great,"Body: Superb +1, Wits −1"\nBo,,Good (+1),'
    const traits = (levels: object) => Object.entries(levels).map(([name, level]) => ({ name, level }))
    expect(await party(text, ['gauges'])).toEqual([
      { name: 'Al', traits: traits({ Body: 4, Wits: -1, Will: 2 }) },
      { name: 'Bo', traits: traits({ Will: 1 }) },
    ])
  })
})

test('Foundry actors give base Wisdom, from either root', async () => {
  const sources = ['foundry-d35e.json', 'foundry-old-root.json'].map((name) => ({
    name,
    bytes: fixture(name).toString('base64'),
  }))
  expect(readParty(await openSources(sources), ['d20']).rows.map(({ value }) => value)).toEqual([
    { name: 'Mirela Voss', level: 6, wisdom: 17, drain: 1, damage: 0, healRanks: 9 },
    { name: 'Ysolde Marr', level: 5, wisdom: 13, damage: 2, healRanks: 5 },
  ])
})

test.each([
  ['pf1-race-bonus.json', { wisdom: 16, level: 5, healRanks: 5 }],
  ['d35e-race-bonus.json', { wisdom: 17, level: 2, healRanks: 2 }],
  ['pf1-mythic.json', { level: 6 }],
  ['d35e-cross-class-heal.json', { healRanks: 3 }],
])('%s is read as %j', async (file, value) => expect((await readFile(file)).rows).toMatchObject([{ value }]))

describe('an actor', () => {
  const actor = (system: object, ...items: object[]) =>
    JSON.stringify({ name: 'Al', system: { abilities: { wis: { value: 12 } }, ...system }, items })

  test.each([
    [{ formula: '-2', target: 'ability', subTarget: 'wis' }, 10],
    [{ formula: 2, target: ' WIS' }, 14],
    [{ formula: '7', operator: 'set', target: 'wis' }, 7],
    [['2', 'skills', 'wisSkills', 'racial'], 12],
    [{ formula: '@attributes.hd.total', target: 'wis' }, undefined],
  ])('whose race has the change %j has Wisdom %s', async (change, wisdom) => {
    const [read] = await party(actor({}, { type: 'race', system: { changes: [change] } }))
    expect(read?.wisdom).toBe(wisdom)
  })

  test.each([
    [{ points: 7, rank: 0, cs: false }, false, 3],
    [{ points: 7, cs: true }, false, 7],
    [{ rank: 3.5, cs: false }, true, 3],
    [{ rank: 6, cs: false }, undefined, 6],
  ])('with Heal %j and level-up progression %s has %i ranks', async (hea, levelUpProgression, healRanks) => {
    expect(await party(actor({ skills: { hea }, details: { levelUpProgression } }))).toMatchObject([
      { healRanks },
    ])
  })
})

test.each([
  ['nothing', '', /empty/],
  ['only headings', 'Name,Wisdom\n', /no rows/],
  ['an open quote', 'Name;Wisdom\nAl;9\n"Bo;9\nCy;9', /Row 3 has a quotation mark/],
  ['a zip that is no workbook', fixture('workbook.zip'), /cannot be read as an .xlsx/],
  [
    'a workbook that unpacks too large',
    Buffer.from(zipSync({ 'a.xml': new Uint8Array(21e6) }, { level: 1 })),
    /over 20 MB/,
  ],
  ['a workbook with a cell in its far corner', fixture('far-corner.xlsx'), /1,000,000 cells/],
  ['a picture', Buffer.from([0x89, 0x50, 0, 0]), /not text/],
  ['cut-off JSON', '{"name": "Al", "sys', /not valid JSON/],
  ['a Foundry item', '{"name": "Longbow", "system": {}}', /not a Foundry VTT actor/],
  ['a campaign', '{"format":"wits-end-export","version":1}\n{}', /Campaigns screen/],
  ['too many characters', `Name,Wisdom\n${'Al,9\n'.repeat(201)}`, /at most 200/],
  ['an endless row', 'a'.repeat(600_000), /Row 1 is over 500,000/],
  ['too many cells', ','.repeat(1_100_000), /1,000,000 cells/],
  ['too many brackets', `{"a":${'['.repeat(1_100_000)}`, /1,000,000 cells/],
  ['too many bytes', Buffer.alloc(20_000_001, 'a'), /over 20 MB/],
])('%s is refused with the reason', async (_, contents, reason) => {
  await expect(read(contents)).rejects.toThrow(reason)
})

test('an unlikely Wisdom is queried, and still imported', async () => {
  const { rows } = await read('Name,Wisdom\nAl,41\nBo,14')
  expect(rows).toMatchObject([
    { value: { wisdom: 41 }, remarks: ['Wisdom: Did you mean 14?'] },
    { remarks: [] },
  ])
})

describe('a file for another ruleset', () => {
  test('is a sheet that lacks a column, and whose it is', async () => {
    expect((await read('Name,Will\nAl,Good')).unmatched).toBe(
      'No column is headed Wisdom. The file is for Record gauges, not d20 Sanity.',
    )
    expect((await read('Name,Class\nAl,Rogue')).unmatched).toBe('No column is headed Wisdom.')
  })

  test('is an actor that is refused, with both named', async () => {
    await expect(read(fixture('foundry-d35e.json'), ['gauges'])).rejects.toThrow(
      'The file is for d20 Sanity, not Record gauges.',
    )
  })

  test.each([{ _stats: { systemId: 'fate' } }, { flags: { exportSource: { system: 'fate' } } }])(
    'has its Foundry system named, where no ruleset reads it',
    async (marks) => {
      await expect(read(JSON.stringify({ name: 'Al', system: {}, ...marks }))).rejects.toThrow('“fate”')
    },
  )
})

describe('read-party', { timeout: 60_000 }, () => {
  const run = (...given: string[]) =>
    spawnSync(process.execPath, ['--import', 'tsx', 'src/main/exchange/read-party.ts', ...given], {
      env: { ...process.env, INIT_CWD: FIXTURES },
      encoding: 'utf8',
    })

  test('prints the party, finding the file from where npm was called', () => {
    expect(JSON.parse(run('foundry-d35e.json').stdout)).toMatchObject([{ wisdom: 17, sanity: 80 }])
  })

  test('warns of a file that is not Unicode, and takes its encoding', () => {
    expect(run('party-cp1251.csv')).toMatchObject({
      stdout: '',
      stderr: expect.stringContaining('--encoding'),
    })
    expect(JSON.parse(run('party-cp1251.csv', '--encoding', 'cp1251').stdout)[1].name).toBe('Добрыня')
  })

  test('reads for the ruleset that is named', () => {
    const [first] = JSON.parse(run('party.csv', '--ruleset', 'gauges').stdout)
    expect(Object.keys(first)).toEqual(['name', 'player', 'notes'])
    expect(run('party.csv', '--ruleset', 'd6').stderr).toContain('“d6” is not a ruleset.')
  })

  test('fails with the reason', () => {
    expect(run('horrors.csv')).toMatchObject({
      status: 1,
      stdout: '',
      stderr: 'No column is headed Wisdom.\n',
    })
  })
})
