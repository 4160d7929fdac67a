import { lookUp } from '../../shared/collections'
import { BLANK_ROW, TABLE_LIMITS, type DraftRow, type TableDraft } from '../../shared/own-tables'
import { refuse } from '../../shared/result'
import { makeSpan, ROLL_TABLES } from '../../shared/roll-tables'
import { modelsIn, parseSpan } from '../../shared/table-drafts'
import { capital, plainWords } from '../../shared/words'
import { makeCsv } from './csv'
import { pastedRows, type PastedRow } from './pasted-rows'

const HEADINGS = ['Result', 'What happens', 'How to play it', 'Prompts', 'Counts as']
const NAME_FITS = 60
const NAMED = new RegExp(`^(.{1,${NAME_FITS}}?)(?::\\s|\\s[-–]\\s|—|[.!]\\s)\\s*(.+)$`)
const REAL_DICE = [4, 6, 8, 10, 12, 20, 100]
const BELL_CURVES: Record<string, string> = {
  '2–8': '2d4',
  '2–12': '2d6',
  '2–16': '2d8',
  '2–20': '2d10',
  '3–18': '3d6',
}

/** A table as a sheet takes it, and as `readTable` gives it back whole. */
export function tableText(table: string, { dice, rows }: TableDraft): string {
  const models = modelsIn(table)
  const cells = rows.map(({ rolls, name, meaning, play, prompts, like }) => [
    /^\d+$/.test(rolls) ? Number(rolls) : rolls,
    ...[name, meaning, play, prompts.join(' | ')],
    models.find((model) => model.like === like)?.name,
  ])
  return makeCsv([[dice, ...HEADINGS], ...cells], { bom: false, delimiter: '\t' })
}

/** A table from a book or a sheet. Its gaps and overlaps are left in, for the GM to mend. */
export function readTable(table: string, text: string): { draft: TableDraft; leftOut: string[] } {
  const { headings, rows } = pastedRows(text)
  if (rows.length === 0) refuse('no-rows', 'There are no rows in that.', 'text')
  if (rows.length > TABLE_LIMITS.rows)
    refuse('too-large', `A table can have at most ${TABLE_LIMITS.rows} rows.`, 'text')
  const models = modelsIn(table)
  const ours = headings.at(-1)?.slice(1).join() === HEADINGS.join()
  const read = rows.map((row, place) => {
    const span = parseSpan(row.rolls || String(place + 1))
    const rolls = span && span.to !== Infinity ? makeSpan(span.from, span.to) : row.rolls
    return { ...(ours ? ownRow(row, models) : bookRow(row, models)), rolls }
  })
  const leftOut = headings.map((cells) => cells.join(' '))
  const dice = rows[0]?.rolls ? diceFor(read, headings.flat()) : `1d${rows.length}`
  return { draft: { dice, rows: read }, leftOut: ours ? [] : leftOut }
}

function ownRow({ cells }: PastedRow, models: DraftRow[]): DraftRow {
  const [name = '', meaning = '', play = '', prompts = '', model] = cells
  const like = models.find((one) => one.name === model)?.like ?? ''
  return { rolls: '', name, meaning, play, prompts: prompts.split(' | ').filter(Boolean), like }
}

/** A row named as a standard one counts as it, and borrows whatever it does not say itself. */
function bookRow({ cells }: PastedRow, models: DraftRow[]): DraftRow {
  const [first = '', ...others] = cells.filter(Boolean)
  const [name, rest] = others.length > 0 && first.length <= NAME_FITS ? [first, ''] : nameIn(first)
  const meaning = [rest, ...others].join(' ').trim()
  const plain = (words: string): string => plainWords(words).join(' ')
  const sendsOn = /\broll\b.{0,30}\bon\b.{0,60}\b(?:table|long)/i.test(first)
  const model = models.find(({ name: standard, like }) =>
    lookUp(ROLL_TABLES, like)
      ? sendsOn
      : [standard, like.replace(/.*\//, '')].map(plain).includes(plain(name)),
  )
  return { ...BLANK_ROW, ...model, name: capital(name), ...(meaning && { meaning: capital(meaning) }) }
}

/** "Amnesia: wakes elsewhere" has a name. A bare paragraph is named by its opening words. */
function nameIn(text: string): [name: string, rest: string] {
  const [, name, rest = ''] = NAMED.exec(text) ?? []
  if (name) return [name.trim(), rest]
  if (text.length <= NAME_FITS) return [text.replace(/[.:]$/, ''), '']
  return [`${text.slice(0, NAME_FITS).replace(/[\s,;]+\S*$/, '')}…`, text]
}

/** The heading's dice, or else the smallest real ones that reach the last row, so that a table cut short shows. */
function diceFor(rows: DraftRow[], headings: string[]): string {
  const spans = rows.flatMap(({ rolls }) => parseSpan(rolls) ?? [])
  const least = Math.min(...spans.map(({ from }) => from))
  const most = Math.max(...spans.map(({ from, to }) => (to === Infinity ? from : to)))
  // A heading may give a duration too, as "lasts 1d10 minutes" does.
  const given = headings
    .flatMap((cell) => [
      ...cell.matchAll(/\b(\d?)d(\d+|%)(?! ?(?:[x×+]|round|minute|hour|day|week|month))/gi),
    ])
    .at(-1)
  const [count, faces] = [Number(given?.[1] || 1), given?.[2] === '%' ? 100 : Number(given?.[2])]
  if (count * faces >= most) return `${count}d${faces}`
  return BELL_CURVES[makeSpan(least, most)] ?? `1d${REAL_DICE.find((sides) => sides >= most) ?? 100}`
}
