import type { ColumnChoices, ImportPreview, ImportRow, IncomingHorror } from '../../shared/api/exchange'
import { definedIn, groupBy } from '../../shared/collections'
import {
  horrorDraft,
  MOST_HORRORS,
  type Horror,
  type HorrorDraft,
  type HorrorKind,
} from '../../shared/horror'
import { signed } from '../../shared/words'
import { RULESETS } from '../rulesets'
import { HORROR_COLUMNS, horrorCell, OWN_KINDS } from './horror-columns'
import type { HorrorColumn } from './importer'
import { isJson, jsonRows } from './json'
import type { Row } from './row'
import { previewOf, readSheet, type Layout } from './sheet'
import type { Document } from './sources'

const LAYOUT: Layout = {
  columns: HORROR_COLUMNS,
  needs: [['Name'], ['Loss', ...OWN_KINDS.flatMap(({ needs }) => HORROR_COLUMNS[needs]?.label ?? [])]],
}

const FORMATS = RULESETS.flatMap(({ horrorImporter }) => horrorImporter.formats)

/** A row that names exactly one horror of the library changes it; any other is new. */
export function readHorrors(
  document: Document,
  library: Horror[],
  unnamedKind: HorrorKind,
  choices?: ColumnChoices,
): ImportPreview<IncomingHorror> {
  const read = (rows: Row[]): ImportRow<IncomingHorror>[] => {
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
  }
  if (!isJson(document)) return readSheet(document, LAYOUT, choices, read)
  return previewOf(read(jsonRows(document, FORMATS)), [document])
}

/** A horror that is changed keeps whatever the sheet leaves out or blank. */
function readHorror(row: Row, before: Horror | undefined, unnamedKind: HorrorKind): HorrorDraft | null {
  const cells = eachColumn(
    ({ label, parse, inLoss }) =>
      (parse ? row.read(label, parse) : row.text(label) || undefined) ?? inLoss?.(row.text('Loss') ?? ''),
  )
  const implied = cells['loss'] ? undefined : OWN_KINDS.find(({ needs }) => needs in cells)?.kind
  const kind = (cells['kind'] as HorrorKind | undefined) ?? implied ?? before?.kind ?? unnamedKind
  const { needs, missing } = OWN_KINDS.find((own) => own.kind === kind) ?? {
    needs: 'loss',
    missing: 'The loss is missing.',
  }
  if (!(needs in cells)) row.faultAt(needs, HORROR_COLUMNS, missing)
  const notes = before ? (row.read('Notes', String) ?? before.notes) : row.text('Notes')
  const defaults = eachColumn(({ otherwise }) => otherwise?.(kind))
  return row.check(
    horrorDraft,
    { ...defaults, ...before, ...cells, name: row.line('Name'), kind, notes },
    HORROR_COLUMNS,
  )
}

/** By key, without those that give nothing. */
function eachColumn(valueOf: (column: HorrorColumn) => unknown): Record<string, unknown> {
  return definedIn(
    Object.fromEntries(Object.entries(HORROR_COLUMNS).map(([key, column]) => [key, valueOf(column)])),
  )
}

function changesTo(before: Horror, after: HorrorDraft): string[] {
  return Object.entries(HORROR_COLUMNS).flatMap(([key, { label }]) => {
    const [was, now] = [before, after].map((horror) => String(horrorCell(horror, key) ?? '')) as [
      string,
      string,
    ]
    if (!(key in before) || was === now) return []
    return `${label}: was ${was.length > 60 ? `${was.slice(0, 60)}…` : was || 'blank'}`
  })
}

function identity(horror: HorrorDraft): string {
  return JSON.stringify(horror, Object.keys(HORROR_COLUMNS))
}
