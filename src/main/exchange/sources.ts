import type { Source } from '../../shared/api/exchange'
import { sum } from '../../shared/collections'
import { requireImportSize } from '../../shared/import-limits'
import { refuse } from '../../shared/result'
import { decode, notText } from './decode'

export interface Document {
  /** Empty for pasted text. */
  name: string
  text: string
}

export function openSources(sources: Source[]): Promise<Document[]> {
  requireImportSize(sum(sources, sizeOf))
  return Promise.all(sources.map(openSource))
}

export async function openSource(source: Source): Promise<Document> {
  requireImportSize(sizeOf(source))
  if ('text' in source) return checked('', source.text)
  return checked(source.name, await decode(Buffer.from(source.bytes, 'base64')))
}

function sizeOf(source: Source): number {
  return 'text' in source ? source.text.length : Buffer.byteLength(source.bytes, 'base64')
}

function checked(name: string, text: string): Document {
  if (text.includes('\0')) notText()
  if (text.trim() === '') refuse('empty', `${name || 'The text'} is empty.`)
  if (text.startsWith('{"format":"wits-end-')) {
    refuse(
      'wrong-kind',
      'That is one of Wits End’s own files. A campaign is imported on the Campaigns screen.',
    )
  }
  return { name, text }
}
