import type { ColumnChoices, ImportPreview, ImportRow, IncomingHorror } from '../../shared/api/exchange'
import { definedIn, groupBy } from '../../shared/collections'
import {
  HORROR_KINDS,
  horrorDraft,
  MOST_HORRORS,
  type Horror,
  type HorrorDraft,
  type HorrorKind,
} from '../../shared/horror'
import { makeLoss, parseLoss } from '../../shared/loss'
import { CREATURE_TYPES } from '../../shared/loss-reading/passage'
import { refuse } from '../../shared/result'
import { ladderWord } from '../../shared/rulesets/gauges/fudge'
import { keysOf, signed } from '../../shared/words'
import { isJson } from '../rulesets/d20/foundry'
import { parseTraitLevel, parseWhole, parseYesNo, unreadable } from './cells'
import type { Row } from './row'
import { readSheet, type Layout } from './sheet'
import type { Document } from './sources'

const FIELDS = {
  name: 'Name',
  loss: 'Loss',
  kind: 'Kind',
  notes: 'Notes',
  lingering: 'Lingering',
  pinned: 'Pinned',
  gauge: 'Gauge',
  opponent: 'Opponent',
  offence: 'Offence',
  resist: 'Resisted by',
} as const
type Field = (typeof FIELDS)[keyof typeof FIELDS]

const LAYOUT: Layout<Field> = {
  headings: {
    Name: ['name', 'horror', 'horror name', 'creature name', 'monster name', 'monster', 'creature', 'title'],
    Loss: ['loss', 'sanity loss', 'san loss', 'sanity cost', 'san cost', 'sanity', 'san'],
    Kind: ['kind', 'category', 'type'],
    Notes: ['notes', 'note', 'description', 'comments', 'comment'],
    Lingering: ['lingering'],
    Pinned: ['pinned'],
    Gauge: ['gauge'],
    Opponent: ['opponent', 'trait', 'difficulty'],
    Offence: ['offence', 'offense', 'offensive factor', 'odf'],
    'Resisted by': ['resisted by', 'resist'],
  },
  needs: [['Name'], ['Loss', 'Opponent']],
}

const OTHER_KINDS: Record<string, HorrorKind> = {
  ...Object.fromEntries(CREATURE_TYPES.map((type) => [type, 'creature'])),
  monster: 'creature',
  event: 'shock',
  book: 'tome',
}

/** 2-Jan, 01. Feb, Jan-02 or 1/2/2027: what a spreadsheet makes of 1/2. */
const DATE =
  /^(?:\d\d?[-./] ?(?!san)\p{L}{3,}\.?(?:-\d+)?|(?!san)\p{L}{3}-\d+|\d+[-./]\d+[-./]\d+|\d+月\d+日)$/iu

/** A row that names exactly one horror of the library changes it; any other is new. */
export function readHorrors(
  document: Document,
  library: Horror[],
  unnamedKind: HorrorKind,
  choices?: ColumnChoices,
): ImportPreview<IncomingHorror> {
  if (isJson(document)) refuse('wrong-kind', 'That is a JSON file. Horrors are imported from CSV.')
  return readSheet(document, LAYOUT, choices, (rows) => {
    const shelved = groupBy(library, ({ name }) => name.toLowerCase())
    const incoming = groupBy(rows, (row) => row.line('Name').toLowerCase())
    const known = new Set(library.map(identity))
    let room = MOST_HORRORS - library.length
    return rows.map((row): ImportRow<IncomingHorror> => {
      const key = row.line('Name').toLowerCase()
      const [first, second] = shelved.get(key) ?? []
      const only = !second && incoming.get(key)?.length === 1 ? first : undefined
      const horror = readHorror(row, only, unnamedKind)
      if (!horror) return row.finish<IncomingHorror>(row.line('Name'), null)
      const status = known.has(identity(horror)) ? 'same' : only ? 'changed' : 'new'
      known.add(identity(horror))
      if (status === 'new' && (room -= 1) < 0)
        row.fault('Name', `The library holds at most ${signed(MOST_HORRORS)} horrors.`)
      const changes = status === 'changed' && only ? changesTo(only, horror) : []
      return row.finish(horror.name, { horror, status, changes })
    })
  })
}

/** A horror that is changed keeps whatever the sheet leaves out or blank. */
function readHorror(
  row: Row<Field>,
  before: Horror | undefined,
  unnamedKind: HorrorKind,
): HorrorDraft | null {
  const loss = row.read('Loss', parseLossCell)
  const opponent = row.read('Opponent', parseTraitLevel)
  const kind =
    row.read('Kind', parseKind) ?? (opponent !== undefined && !loss ? 'fudge' : (before?.kind ?? unnamedKind))
  if (kind === 'fudge' && opponent === undefined) row.fault('Opponent', 'The opposing trait is missing.')
  if (kind !== 'fudge' && loss === undefined) row.fault('Loss', 'The loss is missing.')
  const given = {
    name: row.line('Name'),
    kind,
    loss,
    opponent,
    notes: before ? row.read('Notes', String) : row.text('Notes'),
    lingering: row.read('Lingering', parseYesNo),
    pinned: row.read('Pinned', parseYesNo),
    gauge: row.text('Gauge') || undefined,
    offence: row.read('Offence', parseWhole),
    resist: row.text('Resisted by') || undefined,
  }
  const draft = { lingering: kind === 'tome', gauge: 'Sanity', ...before, ...definedIn(given) }
  return row.check(horrorDraft, draft, FIELDS)
}

function changesTo(before: Partial<Record<keyof typeof FIELDS, unknown>>, after: typeof before): string[] {
  return keysOf(FIELDS)
    .filter((key) => before[key] !== undefined && before[key] !== after[key])
    .map(
      (key) =>
        `${FIELDS[key]}: was ${inWords(key === 'opponent' ? ladderWord(Number(before[key])) : before[key])}`,
    )
}

function inWords(value: unknown): string {
  if (typeof value === 'boolean') return value ? 'yes' : 'no'
  const text = String(value ?? '')
  return text.length > 60 ? `${text.slice(0, 60)}…` : text || 'blank'
}

function parseLossCell(cell: string): string {
  if (DATE.test(cell)) {
    refuse(
      'bad-cell',
      `“${cell}” is a date, which a spreadsheet makes of a loss such as 1/2. Format the column as text.`,
    )
  }
  return makeLoss(parseLoss(cell.replace(/^(\d+)[.,]00?$/, '$1')))
}

function parseKind(cell: string): HorrorKind {
  const word = cell.toLowerCase().replace(/s$/, '')
  const kind =
    HORROR_KINDS.find((each) => each === word) ?? (Object.hasOwn(OTHER_KINDS, word) && OTHER_KINDS[word])
  return kind || unreadable(cell, 'a kind of horror: creature, shock, tome, spell or fudge')
}

function identity(horror: HorrorDraft): string {
  return JSON.stringify(horror, Object.keys(FIELDS))
}
