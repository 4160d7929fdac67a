import { HORROR_KINDS, type Horror, type HorrorKind } from '../../shared/horror'
import { normalLoss } from '../../shared/loss'
import { refuse } from '../../shared/result'
import { RULESETS } from '../rulesets'
import { parseYesNo, unreadable } from './cells'
import { makeCsv, type Cell } from './csv'
import type { HorrorColumn } from './importer'

const IMPORTERS = RULESETS.map(({ horrorImporter }) => horrorImporter)

export const OWN_KINDS = IMPORTERS.flatMap(({ ownKind }) => ownKind ?? [])

/** The library is shared by every campaign, so its sheet has every ruleset's columns. */
export const HORROR_COLUMNS: Record<string, HorrorColumn> = Object.assign(
  {
    name: {
      label: 'Name',
      headings: [
        'name',
        'horror',
        'horror name',
        'creature name',
        'monster name',
        'monster',
        'creature',
        'title',
      ],
    },
    loss: {
      label: 'Loss',
      headings: ['loss', 'sanity loss', 'san loss', 'sanity cost', 'san cost', 'sanity', 'san'],
      parse: parseLossCell,
      // A fixed loss is a number, and needs no mark to keep it text.
      show: (loss: string) => (/^\d+$/.test(loss) ? Number(loss) : loss),
    },
    kind: { label: 'Kind', headings: ['kind', 'category', 'type'], parse: parseKind },
    notes: { label: 'Notes', headings: ['notes', 'note', 'description', 'comments', 'comment'] },
  },
  ...IMPORTERS.map(({ ownKind, columns }) => !ownKind && columns),
  { pinned: { label: 'Pinned', headings: ['pinned'], parse: parseYesNo } },
  ...IMPORTERS.map(({ ownKind, columns }) => ownKind && columns),
  { perLevel: { label: 'Per level', headings: ['per level'], parse: parseYesNo } },
)

export function horrorCell(horror: object, key: string): Cell {
  const value: Cell | boolean = Reflect.get(horror, key)
  if (typeof value === 'boolean') return value ? 'yes' : 'no'
  return value === undefined ? null : (HORROR_COLUMNS[key]?.show?.(value as never) ?? value)
}

export function horrorsCsv(horrors: Horror[]): string {
  const keys = Object.keys(HORROR_COLUMNS)
  const labels = Object.values(HORROR_COLUMNS).map(({ label }) => label)
  return makeCsv([labels, ...horrors.map((horror) => keys.map((key) => horrorCell(horror, key)))])
}

/** 2-Jan, 01. Feb, Jan-02 or 1/2/2027: what a spreadsheet makes of 1/2. */
const DATE =
  /^(?:\d\d?[-./] ?(?!san)\p{L}{3,}\.?(?:-\d+)?|(?!san)\p{L}{3}-\d+|\d+[-./]\d+[-./]\d+|\d+月\d+日)$/iu

function parseLossCell(cell: string): string {
  if (DATE.test(cell)) {
    refuse(
      'bad-cell',
      `“${cell}” is a date, which a spreadsheet makes of a loss such as 1/2. Format the column as text.`,
    )
  }
  return normalLoss(cell.replace(/^(\d+)[.,]00?$/, '$1'))
}

const OTHER_KINDS = new Map<string, HorrorKind>([
  ...IMPORTERS.flatMap(({ creatureTypes = [] }) => creatureTypes.map((type) => [type, 'creature'] as const)),
  ['monster', 'creature'],
  ['event', 'shock'],
  ['book', 'tome'],
])

function parseKind(cell: string): HorrorKind {
  const word = cell.toLowerCase().replace(/s$/, '')
  return (
    HORROR_KINDS.find((each) => each === word) ??
    OTHER_KINDS.get(word) ??
    unreadable(cell, `a kind of horror: ${HORROR_KINDS.slice(0, -1).join(', ')} or ${HORROR_KINDS.at(-1)}`)
  )
}
