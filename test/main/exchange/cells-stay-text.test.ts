import { parse } from 'csv-parse/sync'
import { expect, test } from 'vitest'
import { makeCsv, parseCsv } from '../../../src/main/exchange/csv'
import { horrorsCsv } from '../../../src/main/exchange/horror-columns'
import type { Horror } from '../../../src/shared/horror'

const written = (text: string) => parse(makeCsv([[text]]), { bom: true })[0][0]

test.each([
  ...['007', '1e5', '1E+5', '1,000', '.5', '5%', '$5', '5 €', '(5)', '1 1/2', '４７', "'007"],
  ...['3/4/25', '3.4.2025', '2027-01-02T18:42', '12:30', '9 pm', 'March 3', '3-Sep', 'October 1', '3月4日'],
  ...['TRUE', 'false', 'WAHR', '#N/A', '#DIV/0!'],
])('%s is marked as text, and comes back as it was', (text) => {
  expect(written(text)).toBe(`'${text}`)
  expect(parseCsv(makeCsv([[text]]), ',', 1)).toEqual([[text]])
})

test.each(['Guard 2', 'May', 'Marcus 3', '1d6', '1/1d6', 'Truett', 'Day 1, 17:00', "'Tis", 'E2', '...'])(
  '%s needs no mark',
  (text) => expect(written(text)).toBe(text),
)

test('what is meant as a number or a time stays one', () => {
  expect(makeCsv([[-7, new Date(2027, 0, 2, 18, 42)]], { bom: false })).toBe('-7,2027-01-02 18:42\r\n')
  expect(horrorsCsv([{ kind: 'horror', name: '13', loss: '2' } as unknown as Horror])).toContain("\r\n'13,2,")
})
