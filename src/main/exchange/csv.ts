import { CsvError, parse } from 'csv-parse/sync'
import { stringify } from 'csv-stringify/sync'
import { IMPORT_LIMITS } from '../../shared/import-limits'
import { refuse } from '../../shared/result'
import { MINUTE } from '../../shared/time'
import { signed } from '../../shared/words'

export const DELIMITERS = ['\t', ';', ',', '|'] as const

export type Cell = string | number | Date | null | undefined

/** It looks behind any apostrophes, so that the one which is added can always be taken off again. */
const needsMark = (text: string): boolean => looksLikeValue(text.replace(/^'+/, ''))

/** 2027-01-02 18:42, in local time, which spreadsheets read as a time. */
function date(at: Date): string {
  const shifted = new Date(at.getTime() - at.getTimezoneOffset() * MINUTE * 1000)
  return shifted.toISOString().slice(0, 16).replace('T', ' ')
}

/** The byte-order mark tells Excel that the file is UTF-8. It is left off rows that continue a file. */
export function makeCsv(rows: Cell[][], { bom = true, delimiter = ',' } = {}): string {
  const string = (text: string): string => (needsMark(text) ? `'${text}` : text)
  // Where the list separator is a semicolon, an unquoted one would begin a new cell.
  return stringify(rows, {
    bom,
    delimiter,
    record_delimiter: 'windows',
    quoted_match: /[;\t\r\n]/,
    cast: { string, date },
  })
}

/** By heading. */
export type Columns<Item> = Record<string, (item: Item) => Cell>

export function tabulate<Item>(columns: Columns<Item>, items: Item[]): string {
  const cells = Object.values(columns)
  return makeCsv([Object.keys(columns), ...items.map((item) => cells.map((cell) => cell(item)))])
}

/** Every row in its place, with the empty ones. Stops after `most`. */
export function parseCsv(text: string, delimiter: string, most: number): string[][] {
  try {
    const rows = parse(text, {
      delimiter,
      to: most,
      max_record_size: IMPORT_LIMITS.rowLength,
      bom: true,
      record_delimiter: ['\r\n', '\n', '\r'],
      relax_column_count: true,
      relax_quotes: true,
      ltrim: delimiter !== '\t',
    })
    return rows.map((row) => row.map(readCell))
  } catch (error) {
    if (!(error instanceof CsvError)) throw error
    const row = `Row ${Number(error.records) + 1}`
    if (error.code === 'CSV_MAX_RECORD_SIZE') {
      refuse(
        'too-large',
        `${row} is over ${signed(IMPORT_LIMITS.rowLength)} characters long, or has a quotation mark left open.`,
      )
    }
    return refuse('bad-quote', `${row} has a quotation mark that is not closed.`)
  }
}

function readCell(cell: string): string {
  const text = cell.trim().replace(/\r\n?/g, '\n')
  return text.startsWith("'") && needsMark(text) ? text.slice(1) : text
}

const FORMULA = /^[=+\-@＝＋－＠\t\r]/
const CONSTANT =
  /^(?:true|false|wahr|falsch|vrai|faux|verdadero|verdadeiro|vero|falso|истина|ложь|#n\/a|#[a-z/0]+[!?])$/i
const MONTH =
  /(?<![a-z])(?:jan|feb|mar|apr|may|jun|jul|aug|sept?|oct|nov|dec)(?:r?uary|ch|il|e|y|ust|[eo]?m?ber)?(?![a-z])/gi
/** The letters in 1e5, 2027-01-02T18:42, 9 pm and 3月4日. */
const UNIT = /(?<=[\d.])[et](?=[-+\d])|(?<=\d ?)[ap]m?$|[年月日]/gi
const FIGURES = /^[\p{Nd}\p{Sc}\s.,:/%()'+-]+$/u

/** Whether a spreadsheet would make a formula, number, date, time, truth value or error of this text. */
function looksLikeValue(text: string): boolean {
  if (FORMULA.test(text) || CONSTANT.test(text.trim())) return true
  return /\p{Nd}/u.test(text) && FIGURES.test(text.replace(MONTH, '').replace(UNIT, ''))
}
