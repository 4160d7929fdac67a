import { lookUp } from './collections'
import type { TableRow } from './conditions'
import { BLANK_ROW, type DraftRow, type OwnTables, type TableDraft } from './own-tables'
import { refuse } from './result'
import { countsAs, effectOf, makeEffect, makeSpan, ROLL_TABLES, spansOf, tableOf } from './roll-tables'
import { list } from './words'

/** `01-20`, `1 – 20`, `1 to 20`, `96+`, `00` */
export const SPAN = /(\d{1,3})(?:\s*(?:[-‐‑‒–—−]|to)\s*(\d{1,3})|(\+))?/

const DICE = /^([1-3])?\s*d\s*(\d{1,3}|%)$/i
const GAPS_NAMED = 5

/** As dice are marked, 00 is a hundred and a closing 0 is ten. `96+` runs to Infinity. */
export function parseSpan(typed: string): { from: number; to: number } | null {
  const [whole, first = '', last = first, open] = SPAN.exec(typed) ?? []
  if (whole !== typed) return null
  const read = (digits: string): number => Number(digits) || (digits.length > 1 ? 100 : 10)
  return { from: last === first ? read(first) : Number(first), to: open ? Infinity : read(last) }
}

export function draftOfTable(name: string, own: OwnTables): TableDraft {
  const table = tableOf(name, own)
  return {
    dice: table.dice,
    rows: spansOf(table).map(({ from, to, result }) => ({ ...rowFor(result), rolls: makeSpan(from, to) })),
  }
}

/** The standard table's results, for a row to count as. */
export function modelsIn(table: string): DraftRow[] {
  const { rows } = draftOfTable(table, {})
  return [...new Map(rows.map((row) => [row.like, row])).values()]
}

function rowFor(result: TableRow[1]): DraftRow {
  if (typeof result !== 'string')
    return { ...BLANK_ROW, name: `Roll on ${tableOf(result.table, {}).results}`, like: result.table }
  const { name, meaning, play = '', prompts = [] } = effectOf(result)
  const like = countsAs(result) ?? ''
  return {
    rolls: '',
    name,
    meaning,
    play,
    prompts: [...prompts],
    like,
    ...(like !== result && { was: name }),
  }
}

/** Refuses a draft unless every roll of its dice gives exactly one row. */
export function tableFromDraft(
  table: string,
  draft: TableDraft,
): { dice: string; rows: [number, TableRow[1]][] } {
  const { dice, least, most } = parseDice(draft.dice)
  const models = modelsIn(table)
  const rows = draft.rows.map((row, place) => {
    const fault = (message: string, part = 'rolls'): never =>
      refuse('bad-row', message, `draft.rows.${place}.${part}`)
    const span = parseSpan(row.rolls) ?? fault('Give a number or a range, such as 7 or 1–20.')
    const [from, to] = [span.from, span.to === Infinity ? Math.max(most, span.from) : span.to]
    if (from > to) fault(`${row.rolls} runs backwards.`)
    if (from < least || to > most) fault(`${dice} rolls ${least} to ${most}, so it cannot give ${row.rolls}.`)
    const model = models.find(({ like }) => like === row.like)
    if (row.like && !model) fault('The standard table has no such result.', 'like')
    return { from, to, name: row.name, result: resultOf(row, model) }
  })
  rows.sort((a, b) => a.from - b.from)
  const faults = faultsIn(rows, least, most)
  if (faults) refuse('bad-table', faults, 'draft.rolls')
  return { dice, rows: rows.map(({ to, result }) => [to, result]) }
}

/** Several dice are small ones, so that no row is so rare that rolling past the veils would never end. */
function parseDice(typed: string): { dice: string; least: number; most: number } {
  const [, count = '1', sides] = DICE.exec(typed) ?? []
  const [least, faces] = [Number(count), sides === '%' ? 100 : Number(sides)]
  if (!(faces >= 1 && faces <= (least === 1 ? 100 : least === 2 ? 20 : 6)))
    refuse('bad-dice', 'Use one die of up to 100 sides, two of up to 20, or three of up to 6.', 'draft.dice')
  return { dice: `${least}d${faces}`, least, most: least * faces }
}

/** A row that is as the ruleset has it stays the ruleset's. */
function resultOf(row: DraftRow, model: DraftRow | undefined): TableRow[1] {
  if (lookUp(ROLL_TABLES, row.like)) return { table: row.like }
  const stored = ({ name, meaning, play, prompts, like }: DraftRow): string =>
    makeEffect({ name, meaning, play, prompts, like: like || undefined })
  return model && stored(model) === stored(row) ? row.like : stored(row)
}

function faultsIn(rows: { from: number; to: number; name: string }[], least: number, most: number): string {
  const gaps: string[] = []
  const overlaps: string[] = []
  let reached = { to: least - 1, name: '' }
  for (const row of [...rows, { from: most + 1, to: most + 1, name: '' }]) {
    if (row.from > reached.to + 1) gaps.push(makeSpan(reached.to + 1, row.from - 1))
    if (row.from <= reached.to)
      overlaps.push(
        `“${reached.name}” and “${row.name}” overlap on ${makeSpan(row.from, Math.min(row.to, reached.to))}.`,
      )
    if (row.to > reached.to) reached = row
  }
  const named = gaps.length > GAPS_NAMED ? [...gaps.slice(0, GAPS_NAMED), 'more'] : gaps
  return [
    ...(gaps.length > 0 ? [`No row covers ${list(named)}.`] : []),
    ...overlaps.slice(0, GAPS_NAMED),
  ].join(' ')
}
