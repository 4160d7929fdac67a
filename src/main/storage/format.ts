import { z } from 'zod'
import { refuse } from '../../shared/result'

export const FORMAT_VERSION = 2

export type Format = 'wits-end-journal' | 'wits-end-export'

export const NEWLINE = 0x0a

const LONGEST_HEADER = 1024

interface Header {
  fields: { version: number }
  length: number
}

export function makeHeader(format: Format, more: object = {}): string {
  return `${JSON.stringify({ format, version: FORMAT_VERSION, ...more })}\n`
}

/** The first line of a file of this format, or null if it is some other file. Refuses a newer version. */
export function parseHeader(format: Format, bytes: Buffer): Header | null {
  const length = bytes.subarray(0, LONGEST_HEADER).indexOf(NEWLINE) + 1
  const header = z.looseObject({ format: z.literal(format), version: z.int().min(1) })
  const fields = parseJson(header, new TextDecoder().decode(bytes.subarray(0, length)))
  if (fields && fields.version > FORMAT_VERSION) {
    refuse(
      'newer-format',
      `This campaign was saved by a newer Wits End (format ${fields.version}; this one reads format ${FORMAT_VERSION}). Update Wits End to open it.`,
    )
  }
  return fields && { fields, length }
}

/** A journal is marked with this release's version by changing one digit, which no crash can leave half done. */
export const VERSION_DIGIT = Buffer.from(String(FORMAT_VERSION))

/** Where that digit is in a journal of an earlier version, or null if it is marked already. */
export function findOldVersion(journal: Buffer): number | null {
  const found = /"version"\s*:\s*(?=\d)/.exec(journal.toString('latin1', 0, LONGEST_HEADER))
  const at = found && found.index + found[0].length
  return at === null || journal[at] === VERSION_DIGIT[0] ? null : at
}

/** Null if the text is not JSON of that shape. */
export function parseJson<Schema extends z.ZodType>(schema: Schema, text: string): z.output<Schema> | null {
  try {
    return schema.parse(JSON.parse(text))
  } catch {
    return null
  }
}
