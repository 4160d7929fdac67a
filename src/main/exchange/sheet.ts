import type { ColumnChoices, ImportColumn, ImportPreview, ImportRow } from '../../shared/api/exchange'
import { IMPORT_LIMITS, requireFewCells, tooMany } from '../../shared/import-limits'
import { LIMITS } from '../../shared/limits'
import { attempt, refuse } from '../../shared/result'
import { plainWords } from '../../shared/words'
import { DELIMITERS, parseCsv } from './csv'
import type { Columns, PartyImporter } from './importer'
import { Row } from './row'
import { encodingWarning, type Document } from './sources'
import type { Tab } from './workbook'

/** What a kind of sheet holds. */
export interface Layout {
  columns: Columns
  /** Each is a choice of labels, of which the sheet must have one. */
  needs: string[][]
  repeated?: PartyImporter<never>['repeated']
}

/** How far down a header may be, below titles and empty rows. */
const TOP_ROWS = 50
const FOOTER = /^(?:(?:grand |sub|party )?totals?|sum|average|avg|mean)\W*$/i
const RULE = /^(?:[-=:_\s]*|```\w*)$/

export function readSheet<Value>(
  document: Document,
  layout: Layout,
  choices: ColumnChoices,
  read: (rows: Row[]) => ImportRow<Value>[],
): ImportPreview<Value> {
  const { name: tab, text } = chooseTab(document, layout)
  requireFewCells(text, /[\t;,|\n\r]/)
  const { delimiter, headerAt } = findHeader(text, layout)
  const grid = parseCsv(text, delimiter, IMPORT_LIMITS.rows + 1)
  if (grid.length > IMPORT_LIMITS.rows) tooMany(IMPORT_LIMITS.rows, 'rows')
  const header = grid[headerAt] ?? []
  const body = grid
    .map((cells, index) => ({ cells, number: index + 1 }))
    .filter(({ cells, number }) => number > headerAt + 1 && isEntry(cells, header))
  if (body.length === 0) refuse('no-rows', 'There are no rows below the headings.')

  const width = header.length || body.reduce((most, { cells }) => Math.max(most, cells.length), 0)
  if (width > IMPORT_LIMITS.columns) tooMany(IMPORT_LIMITS.columns, 'columns')
  const matched = matchHeadings(header, layout)
  const fields = [
    ...Object.values(layout.columns).map(({ label }) => label),
    ...(layout.repeated ? [layout.repeated.field] : []),
  ]
  const columns = Array.from({ length: width }, (_, index): ImportColumn => {
    const filled = body.flatMap(({ cells }) => cells[index] || [])
    // Most is enough, so that one odd cell is reported and does not cost the whole column.
    const fitting = filled.filter((cell) => layout.repeated?.fits(cell))
    const repeats = !!header[index] && fitting.length > filled.length / 2
    const found = matched[index] ?? (repeats ? layout.repeated?.field : null)
    const heading = header[index] || `Column ${columnLetters(index)}`
    const choice = choices?.[index]?.heading === heading ? choices[index] : undefined
    return {
      heading,
      sample: filled[0]?.slice(0, 40) ?? '',
      field: (choice ? fields.find((field) => field === choice.field) : found) ?? null,
    }
  })

  const unmatched = whyUnmatched(columns, layout)
  const rows = unmatched ? [] : body.map(({ cells, number }) => new Row(`Row ${number}`, columns, cells))
  const tabs = document.tabs?.map(({ name }) => name) ?? []
  return { rows: read(rows), columns, fields, unmatched, tabs, tab, warning: encodingWarning([document]) }
}

/** The preview of files that have no columns to choose. */
export function previewOf<Value>(rows: ImportRow<Value>[], documents: Document[]): ImportPreview<Value> {
  return {
    rows,
    columns: [],
    fields: [],
    unmatched: null,
    tabs: [],
    tab: '',
    warning: encodingWarning(documents),
  }
}

/** The tab that the GM picked, or else the first with the most known headings. */
function chooseTab({ name, text, tabs, tab }: Document, layout: Layout): Tab {
  if (!tabs) return { name: '', text }
  const [best] = tabs
    .filter((each) => tab === undefined || each.name === tab)
    .map((each) => ({ ...each, known: findHeader(each.text, layout).known }))
    .sort((a, b) => b.known - a.known)
  return best ?? refuse('empty', `${name} is empty.`)
}

/** The delimiter and row that give the most known headings. With none, `headerAt` is −1. */
function findHeader(text: string, layout: Layout): { delimiter: string; headerAt: number; known: number } {
  let best = { delimiter: ',', headerAt: -1, known: 0, cells: 0 }
  for (const delimiter of DELIMITERS) {
    const top = attempt(() => parseCsv(text, delimiter, TOP_ROWS))
    // A quotation mark left open is reported once the header has shown which delimiter is meant.
    const rows = top.ok ? top.value : parseCsv(text.replaceAll('"', ''), delimiter, TOP_ROWS)
    const cells = rows.filter((row) => row.length > 1).length
    if (best.known === 0 && cells > best.cells) best = { delimiter, headerAt: -1, known: 0, cells }
    for (const [headerAt, row] of rows.entries()) {
      const known = new Set(matchHeadings(row, layout).filter(Boolean)).size
      const couldBeData = known === 1 && row.some((cell) => /^\d/.test(cell))
      if (known > best.known && !couldBeData) best = { delimiter, headerAt, known, cells }
    }
  }
  return best
}

/** Where two headings mean one field, such as Sanity and Current Sanity, the better has it. */
function matchHeadings(header: string[], { columns }: Layout): (string | null)[] {
  const plain = header.slice(0, IMPORT_LIMITS.columns).map(plainHeading)
  const fields = new Map(
    Object.values(columns).map(({ label, headings }) => [
      headings.find((name) => plain.includes(name)),
      label,
    ]),
  )
  return plain.map((heading) => fields.get(heading) ?? null)
}

function plainHeading(heading: string): string {
  return plainWords(heading.slice(0, LIMITS.name).replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ')).join(' ')
}

/** Not an empty row, a ruled line, a comment, a total or the header again. */
function isEntry(cells: string[], header: string[]): boolean {
  const [first = '', ...rest] = cells.filter(Boolean)
  if (cells.every((cell) => RULE.test(cell))) return false
  if (FOOTER.test(first) && !/\p{L}/u.test(rest.join(''))) return false
  if (first.startsWith('#') && rest.length === 0 && header.length > 1) return false
  return header.length === 0 || header.some((heading, index) => heading !== cells[index])
}

function whyUnmatched(columns: ImportColumn[], { needs, repeated }: Layout): string | null {
  const fields = columns.flatMap(({ field }) => (field && field !== repeated?.field ? field : []))
  const twice = fields.find((field, index) => fields.indexOf(field) < index)
  if (twice) return `Two columns are for ${twice}.`
  const lacking = needs.flatMap((choice) => (choice.some((field) => fields.includes(field)) ? [] : choice[0]))
  return lacking.length > 0 ? `No column is headed ${lacking.join(' or ')}.` : null
}

function columnLetters(index: number): string {
  return (
    (index >= 26 ? columnLetters(Math.floor(index / 26) - 1) : '') + String.fromCharCode(65 + (index % 26))
  )
}
