import { spawnSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { resolve } from 'node:path'
import iconv from 'iconv-lite'
import { describe, expect, test } from 'vitest'
import { readParty } from '../../../src/main/exchange/party-import'
import { openSources } from '../../../src/main/exchange/sources'
import type { ColumnChoices } from '../../../src/shared/api/exchange'
import type { System } from '../../../src/shared/commands'

const FIXTURES = resolve('test/fixtures/import')
const fixture = (name: string) => readFileSync(resolve(FIXTURES, name))

async function read(contents: string | Buffer, system: System = 'd20', columns?: ColumnChoices) {
  const bytes = Buffer.from(contents).toString('base64')
  return readParty(await openSources([{ name: 'party', bytes }]), system, columns)
}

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
    ['utf8', false],
    ['utf8', true],
    ['utf16le', true],
    ['utf16le', false],
    ['utf16be', true],
    ['win1252', false],
  ])('in %s (byte-order mark: %s) keeps its accents', async (encoding, addBOM) => {
    for (const name of ['Zoë', 'Þórr', 'Inês Conceição', 'O’Brien – “Kettle”', '"Doc" Müller']) {
      const bytes = iconv.encode(`Name,Wisdom\r\n${name},12\r\n`, encoding, { addBOM })
      expect(await party(bytes)).toEqual([{ name, wisdom: 12 }])
    }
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
      'Row 6 San: Sanity 51 is above 50, the maximum for that Wisdom.',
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
    expect(await party(pasted, 'd20', ['Name', 'Sanity', 'Wisdom'])).toEqual([
      { name: 'Al', sanity: 41, wisdom: 14 },
      { name: 'Bo', sanity: 30, wisdom: 9 },
    ])
  })

  test('with a heading twice picks neither', async () => {
    expect((await read('Name,Wisdom,wisdom\nAl,14,2')).unmatched).toBe('Two columns are for Wisdom.')
  })

  test('keeps a column of traits that has an odd cell, and reports the cell', async () => {
    const { rows } = await read('Name,Faith\nAl,Good\nBo,Fair\nCy,Poor\nDi,+2\nEd,Graet', 'fudge')
    expect(rows.map(({ value }) => value?.traits?.[0]?.level)).toEqual([1, 0, -2, 2, undefined])
    expect(JSON.stringify(rows[4])).toContain('“Graet” is not a trait level')
  })

  test('for Fudge needs no Wisdom, ignores it, and reads traits', async () => {
    const text = 'Name,Wisdom,Will,Traits\nAl,14,great,"Body: Superb +1, Wits −1"\nBo,,Good (+1),'
    const traits = (levels: object) => Object.entries(levels).map(([name, level]) => ({ name, level }))
    expect(await party(text, 'fudge')).toEqual([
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
  expect(readParty(await openSources(sources), 'd20').rows.map(({ value }) => value)).toEqual([
    { name: 'Mirela Voss', level: 6, wisdom: 17, drain: 1, damage: 0, healRanks: 9 },
    { name: 'Ysolde Marr', level: 5, wisdom: 13, damage: 2, healRanks: 5 },
  ])
})

test.each([
  ['nothing', '', /empty/],
  ['only headings', 'Name,Wisdom\n', /no rows/],
  ['an open quote', 'Name;Wisdom\nAl;9\n"Bo;9\nCy;9', /Row 3 has a quotation mark/],
  ['a zipped workbook', fixture('workbook.zip'), /save it as CSV/],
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

describe('read-party', { timeout: 60_000 }, () => {
  const run = (file: string) =>
    spawnSync(process.execPath, ['--import', 'tsx', 'src/main/exchange/read-party.ts', file], {
      env: { ...process.env, INIT_CWD: FIXTURES },
      encoding: 'utf8',
    })

  test('prints the party, finding the file from where npm was called', () => {
    expect(JSON.parse(run('foundry-d35e.json').stdout)).toMatchObject([{ wisdom: 17, sanity: 80 }])
  })

  test('fails with the reason', () => {
    expect(run('horrors.csv')).toMatchObject({
      status: 1,
      stdout: '',
      stderr: 'No column is headed Wisdom.\n',
    })
  })
})
