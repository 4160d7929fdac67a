import type { Source } from '../../shared/api/exchange'
import { sum } from '../../shared/collections'
import { requireImportSize } from '../../shared/import-limits'
import { refuse } from '../../shared/result'
import type { Tab } from './workbook'

/** What decoding leaves in place of a byte that is no letter in the encoding. */
export const UNREAD = '\uFFFD'

const ZIP = 'PK\x03\x04'

export interface Document {
  /** Empty for pasted text. */
  name: string
  text: string
  /** A workbook has these in place of text. */
  tabs?: Tab[]
  tab?: string
}

export function openSources(sources: Source[]): Promise<Document[]> {
  requireImportSize(sum(sources, sizeOf))
  return Promise.all(sources.map(openSource))
}

export async function openSource(source: Source): Promise<Document> {
  requireImportSize(sizeOf(source))
  if ('text' in source) return checked('', source.text)
  const { name, tab, encoding = 'utf-8' } = source
  const bytes = Buffer.from(source.bytes, 'base64')
  // Both readers are large, so neither is loaded at launch.
  if (bytes.toString('latin1', 0, ZIP.length) === ZIP) {
    const { readWorkbook } = await import('./workbook')
    return { name, text: '', tabs: await readWorkbook(name, bytes), tab }
  }
  const { legacyHookDecode, normalizeEncoding } = await import('@exodus/bytes/encoding.js')
  const known = normalizeEncoding(encoding) ?? refuse('bad-encoding', `“${encoding}” is not an encoding.`)
  return checked(name, legacyHookDecode(bytes, known))
}

export function encodingWarning(documents: Document[]): string | null {
  const garbled = documents.find(({ name, text }) => name && text.includes(UNREAD))
  return garbled ? `${garbled.name} is not in Unicode, and does not say which encoding it is in.` : null
}

function sizeOf(source: Source): number {
  return 'text' in source ? source.text.length : Buffer.byteLength(source.bytes, 'base64')
}

function checked(name: string, text: string): Document {
  if (text.includes('\0')) {
    refuse(
      'not-text',
      'That is not text in this encoding. If it is a spreadsheet, save it as .xlsx or CSV. If it is UTF-16, pick that encoding.',
    )
  }
  if (text.trim() === '') refuse('empty', `${name || 'The text'} is empty.`)
  if (text.startsWith('{"format":"wits-end-')) {
    refuse(
      'wrong-kind',
      'That is one of Wits End’s own files. A campaign is imported on the Campaigns screen.',
    )
  }
  return { name, text }
}
