import { parseSpan, SPAN } from '../../shared/table-drafts'
import { parseCsv } from './csv'

/** A row of a pasted table, with its wrapped lines joined. `rolls` is empty in a list with no numbers. */
export interface PastedRow {
  rolls: string
  cells: string[]
}

interface Pasted {
  /** The lines above the first row, as cells. */
  headings: string[][]
  rows: PastedRow[]
}

const MOST_LINES = 2000
/** A line shorter than this was not wrapped by a page's edge. */
const WRAPS_FROM = 40
const NUMBERED = new RegExp(
  `^\\(?(?<rolls>${SPAN.source})(?<mark>[.):%]*)(?:\\s+(?:[-–—]\\s)?|$|(?<=[.):])(?=\\p{L}))(?<rest>.*)$`,
  'su',
)
const BULLET = /^(?:[•●▪◦·]|[-*–—]\s)\s*/
const HEADING = /^(?:\d?d(?:\d+|%)|rolls?|results?|effects?|name)$|:$|^\d?d(?:\d+|%)\s+\w+$|\btable$/i

export function pastedRows(text: string): Pasted {
  const lines = linesIn(text)
  const numbered = lines.map(numberedRow)
  const first = numbered.findIndex(Boolean)
  const rows = first < 0 ? [] : numberedRows(lines, first)
  // A list may have a line or two that merely begin with a number.
  const isTable = rows.length > first || rows.some(({ rolls }) => /\D/.test(rolls))
  return first >= 0 && isTable && (rows.length > 1 || lines.length === 1 || /\D/.test(rows[0]?.rolls ?? ''))
    ? { headings: lines.slice(0, first), rows }
    : listedRows(lines)
}

/** Cells may be set apart by tabs, by Markdown's bars, or as in a CSV file. */
function linesIn(text: string): string[][] {
  const plain = text.replace(/[\u00ad\u200b\ufeff]|\*\*/g, '').replace(/[^\S\t\r\n]+/g, ' ')
  const lines = plain.split(/\r\n?|\n/, MOST_LINES).filter((line) => !/^[-|:= ]*$/.test(line))
  const mostly = (pattern: RegExp): boolean =>
    lines.filter((line) => pattern.test(line)).length * 2 > lines.length
  const delimiter = plain.includes('\t')
    ? '\t'
    : [',', ';'].find((mark) => mostly(new RegExp(`^"?'?${SPAN.source}"?${mark}\\S`)))
  const rows = delimiter
    ? parseCsv(plain, delimiter, MOST_LINES)
    : lines.map((line) => line.replace(/^ ?\||\| ?$/g, '').split('|'))
  return rows
    .map((cells) => cells.map((cell) => cell.replace(/\s+/g, ' ').trim()))
    .filter((cells) => cells.some(Boolean))
    .map((cells) => cells.slice(cells.findIndex(Boolean), cells.findLastIndex(Boolean) + 1))
}

function numberedRow([first = '', ...others]: string[]): PastedRow | null {
  const { rolls, rest } = NUMBERED.exec(first)?.groups ?? {}
  if (!rolls) return null
  if (rest) return { rolls, cells: [rest, ...others] }
  const [to = '', ...cells] = others
  // A sheet may give the range in two columns.
  return /^\d+$/.test(rolls) && /^\d*$/.test(to) && cells.length > 0
    ? { rolls: to ? `${rolls}-${to}` : rolls, cells }
    : { rolls, cells: others }
}

function numberedRows(lines: string[][], first: number): PastedRow[] {
  const headings = lines.slice(0, first).map(String)
  const rows: PastedRow[] = []
  lines.forEach((line, place) => {
    // A table that runs over a page repeats its heading.
    if (place < first || headings.includes(String(line))) return
    const row = numberedRow(line)
    const wraps = row && line.length === 1 && carriesOn(row, rows, String(lines[place - 1]))
    if (row && !wraps) rows.push(row)
    else carryOn(rows, line)
  })
  return rows
}

/** Whether a line that begins with a number is the rest of a sentence: "10 minutes", or the "20." of a DC. */
function carriesOn(row: PastedRow, rows: PastedRow[], lineAbove: string): boolean {
  const [top, last] = [rows[0], rows.at(-1)]
  if (!top || !last) return false
  const follows = parseSpan(row.rolls)?.from === (parseSpan(last.rolls)?.to ?? 0) + 1
  const unfinished = lineAbove.length >= WRAPS_FROM && !/[.!?)”"]$/.test(lineAbove)
  if (beginsSmall(row.cells) && !beginsSmall(top.cells)) return unfinished || !follows
  return unfinished && !follows && /^\d+$/.test(row.rolls)
}

function listedRows(lines: string[][]): Pasted {
  const bulleted = lines.filter(([first = '']) => BULLET.test(first)).length > 1
  const first = lines.findIndex(([cell = '']) => (bulleted ? BULLET.test(cell) : !HEADING.test(cell)))
  const rows: PastedRow[] = []
  for (const line of first < 0 ? [] : lines.slice(first)) {
    const [start = '', ...others] = line
    const wraps = bulleted ? !BULLET.test(start) : rows[0] && beginsSmall(line) && !beginsSmall(rows[0].cells)
    if (wraps) carryOn(rows, line)
    else rows.push({ rolls: '', cells: [start.replace(BULLET, ''), ...others] })
  }
  return { headings: lines.slice(0, Math.max(0, first)), rows }
}

const beginsSmall = ([first = '']: string[]): boolean => /^\p{Ll}/u.test(first)

function carryOn(rows: PastedRow[], line: string[]): void {
  const cells = rows.at(-1)?.cells
  if (!cells) return
  const [start = '', ...others] = line
  const above = cells.pop()
  cells.push(above ? above + (/\p{L}-$/u.test(above) ? '' : ' ') + start : start, ...others)
}
