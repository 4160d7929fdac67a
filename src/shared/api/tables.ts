import { z } from 'zod'
import { id, text } from '../fields'
import { TABLE_LIMITS, tableDraft, type OwnTables, type TableDraft } from '../own-tables'
import { takes } from './request'

export const tablesRequests = {
  /** Reads a pasted table into the editor. `leftOut` has the lines that were taken for headings. */
  'tables.read': takes(z.object({ table: id, text: text('A pasted table', TABLE_LIMITS.pasted) })).answers<{
    draft: TableDraft
    leftOut: string[]
  }>(),
  /** A table as text, to paste into a sheet or another campaign. */
  'tables.text': takes(z.object({ table: id, draft: tableDraft })).answers<string>(),
}

/** The open campaign's own tables. They are long and seldom change, so they travel apart from the `TableView`. */
export interface TablesPush {
  topic: 'tables'
  tables: OwnTables
}
