import { z } from 'zod'
import type { NewCharacter } from '../commands'
import type { HorrorDraft } from '../horror'
import { IMPORT_LIMITS } from '../import-limits'
import { LOSS_KINDS } from '../threat'
import { takes } from './request'

/** By their names in the Encoding Standard. A byte-order mark overrules the choice. */
export const ENCODINGS = {
  'utf-8': 'Unicode (UTF-8)',
  'windows-1252': 'Western European (Windows-1252)',
  macintosh: 'Western European (Mac)',
  'windows-1250': 'Central European (Windows-1250)',
  'windows-1251': 'Cyrillic (Windows-1251)',
  'windows-1253': 'Greek (Windows-1253)',
  'windows-1254': 'Turkish (Windows-1254)',
  'windows-1255': 'Hebrew (Windows-1255)',
  'windows-1256': 'Arabic (Windows-1256)',
  'windows-1257': 'Baltic (Windows-1257)',
  shift_jis: 'Japanese (Shift JIS)',
  gbk: 'Simplified Chinese (GBK)',
  big5: 'Traditional Chinese (Big5)',
  'euc-kr': 'Korean (EUC-KR)',
  'utf-16le': 'Unicode (UTF-16 LE)',
  'utf-16be': 'Unicode (UTF-16 BE)',
} as const

const source = z.union([
  z.object({
    name: z.string(),
    bytes: z.string(),
    encoding: z.string().optional(),
    /** Which tab of a workbook, if not the one whose headings fit best. */
    tab: z.string().optional(),
  }),
  z.object({ text: z.string() }),
])
/** A file, with its bytes in base64, or pasted text. */
export type Source = z.output<typeof source>

/**
 * What each column holds, where the GM has said so: one of `ImportPreview.fields`, or null to leave it out.
 * A choice lapses when its column's heading changes.
 */
const columns = z
  .array(z.object({ heading: z.string(), field: z.string().nullable() }))
  .max(IMPORT_LIMITS.columns)
  .optional()
export type ColumnChoices = z.output<typeof columns>

export interface ImportColumn {
  /** Its heading, or "Column B". */
  heading: string
  /** The first cell in it. */
  sample: string
  field: string | null
}

export interface ImportRow<Value> {
  /** "Row 3", as a spreadsheet counts, or a file's name. */
  place: string
  name: string
  /** Null when it has problems. */
  value: Value | null
  problems: { column: string; message: string }[]
  /** What the GM should look at, though the row can be imported. */
  remarks: string[]
  /** A picture's file in base64. */
  portrait?: string
}

export interface ImportPreview<Value> {
  rows: ImportRow<Value>[]
  /** Empty unless the source is one sheet. */
  columns: ImportColumn[]
  fields: string[]
  /** Why no row can be read until the GM says which column is which. */
  unmatched: string | null
  /** A workbook's tabs, and the one that was read. */
  tabs: string[]
  tab: string
  /** Why the GM should pick the file's encoding. */
  warning: string | null
}

export interface IncomingHorror {
  horror: HorrorDraft
  status: 'new' | 'changed' | 'same'
  /** All that it would change in the library's horror: "Loss: was 0/1". */
  changes: string[]
}

const nothing = z.object({})

export const exchangeRequests = {
  /** Changes nothing: the party joins through `play.act`. */
  'exchange.readParty': takes(
    z.object({
      sources: z
        .array(source)
        .min(1)
        .max(IMPORT_LIMITS.files, `At most ${IMPORT_LIMITS.files} files can be imported at once.`),
      columns,
    }),
  ).answers<ImportPreview<NewCharacter>>(),
  /** Changes nothing: the horrors are saved through `library.change`. `kind` is for rows that name none. */
  'exchange.readHorrors': takes(
    z.object({ source, columns, kind: z.enum(LOSS_KINDS).default('creature') }),
  ).answers<ImportPreview<IncomingHorror>>(),
  'exchange.partyCsv': takes(nothing).answers<string>(),
  'exchange.historyCsv': takes(nothing).answers<string>(),
  'exchange.horrorsCsv': takes(nothing).answers<string>(),
}
