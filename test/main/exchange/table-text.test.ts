import { expect, test } from 'vitest'
import { readTable, tableText } from '../../../src/main/exchange/table-text'
import { ROLL_TABLES } from '../../../src/shared/roll-tables'
import { draftOfTable, tableFromDraft } from '../../../src/shared/table-drafts'

const read = (text: string, table = 'shortEffect') => readTable(table, text).draft
const gist = (text: string) => {
  const { dice, rows } = read(text)
  return [dice, ...rows.map(({ rolls, name, meaning }) => [rolls, name, meaning].filter(Boolean).join('/'))]
}

const WANTED = [
  '1d100',
  '1–20/Dread/Will not go on.',
  '21–99/Rage/Strikes out for 10 minutes.',
  '100/Calm/Smiles.',
]

test.each(
  Object.entries({
    'a book':
      'd100 Effect\n01-20 Dread. Will not go on.\n21-99 Rage. Strikes out for 10 minutes.\n00 Calm. Smiles.',
    'wrapped lines':
      'Table 4: Fits (lasts 1d10 rounds)\n1–20 Dread: Will not\ngo on.\n21 – 99 Rage: Strikes out for\n10 minutes.\n100 Calm: Smiles.\n',
    'a sheet':
      'Roll\tName\tText\r\n01-20\tDread\t"Will not\ngo on."\r\n21-99\tRage\tStrikes out for 10 minutes.\r\n100\tCalm\tSmiles.\r\n\t\t',
    'two columns of numbers':
      'From\tTo\tName\tText\n1\t20\tDread\tWill not go on.\n21\t99\tRage\tStrikes out for 10 minutes.\n100\t100\tCalm\tSmiles.',
    Markdown:
      '| d% | Effect |\n|---|:--|\n| 01—20 | **Dread.** Will not go on. |\n| 21—99 | **Rage.** Strikes out for 10 minutes. |\n| 00 | **Calm.** Smiles. |',
    CSV: '\ufeffRoll,Name,Text\n1-20,Dread,Will not go on.\n21-99,Rage,"Strikes out for 10 minutes."\n100,Calm,Smiles.',
    'numbers on lines of their own':
      'd100\nEffect\n01–20\nDread — Will not go on.\n21–99\nRage — Strikes out for 10 minutes.\n00\nCalm — Smiles.',
    'a heading repeated over a page':
      'd% Result\n1\u00a0to\u00a020 Dread - Will not go on.\nd% Result\n21 to 99 Rage - Strikes out for 10 minutes.\n100 Calm - Smiles.',
  }),
)('%s gives the same table', (_, text) => {
  expect(gist(text)).toEqual(WANTED)
})

test.each([
  ['1. Dread\n2) Rage\n3 Calm\n4: Awe', ['1d4', '1/Dread', '2/Rage', '3/Calm', '4/Awe']],
  ['1 weeps\n2 hides', ['1d4', '1/Weeps', '2/Hides']],
  ['Roll 1D10\n1-9 Dread\n0 Rage', ['1d10', '1–9/Dread', '10/Rage']],
  ['2-6 Dread\n7-12 Rage', ['2d6', '2–6/Dread', '7–12/Rage']],
  ['01-90 Dread\n91-00 Rage', ['1d100', '1–90/Dread', '91–100/Rage']],
  [
    'Dread\nRage: strikes out\nat a friend\n3 ravens follow',
    ['1d3', '1/Dread', '2/Rage/Strikes out at a friend', '3/3 ravens follow'],
  ],
  ['Fits:\n• Dread of\nOld Tom\n• Rage', ['1d2', '1/Dread of Old Tom', '2/Rage']],
  [
    '1-3 Dread: cannot go on unless they make a Will save at DC\n20. Then they can.\n4 Rage',
    ['1d4', '1–3/Dread/Cannot go on unless they make a Will save at DC 20. Then they can.', '4/Rage'],
  ],
])('%j is read', (text, rows) => {
  expect(gist(text)).toEqual(rows)
})

test('a paragraph is named by its opening, and kept whole', () => {
  const text =
    'The sufferer backs into the nearest corner and will not come out until someone fetches a light.'
  expect(read(`1-50 ${text}\n51+ Rage`).rows[0]).toMatchObject({
    name: 'The sufferer backs into the nearest corner and will not…',
    meaning: text,
  })
})

test('a row counts as its standard namesake, or sends the roller on', () => {
  const { rows } = read('1-50 PHOBIA: of bells\n51-99 Rage\n100 Roll on the long-term table')
  expect(rows.map(({ like }) => like)).toEqual(['phobia', '', 'longEffect'])
})

test.each([
  ['01-50 Dread\n51-90 Rage', 'No row covers 91–100.'],
  ['1-10 Dread\n21-60 Rage\n55-99 Calm', 'No row covers 11–20 and 100. “Rage” and “Calm” overlap on 55–60.'],
  ['1 Dread\n2 Rage\n4 Calm', 'No row covers 3.'],
  ['50-1 Dread\n51-100 Rage', '50–1 runs backwards.'],
  ['1-50 Dread\n51-120 Rage', '1d100 rolls 1 to 100, so it cannot give 51–120.'],
  ['Dread\n'.repeat(101), 'at most 100 rows'],
  [' \n', 'no rows'],
])('fault %# is named', (text, message) => {
  expect(() => tableFromDraft('shortEffect', read(text))).toThrow(message)
})

test.each(Object.keys(ROLL_TABLES))('%s is copied and pasted whole', (table) => {
  const draft = draftOfTable(table, {})
  const { dice, rows } = ROLL_TABLES[table]
  expect(tableFromDraft(table, draft)).toEqual({ dice, rows })
  Object.assign(draft.rows[0], { name: '=SUM("a", 1)', meaning: '', prompts: ['a; b', 'c|d'] })
  const text = tableText(table, draft)
  expect(text).not.toMatch(/\t"?=/)
  expect(read(text, table)).toEqual(draft)
})
