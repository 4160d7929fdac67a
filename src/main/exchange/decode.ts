import { refuse } from '../../shared/result'

const ENCODINGS = ['utf-8', 'utf-16-le', 'utf-16-be', 'cp1252']

/** The libraries are large, so they are loaded by the first import and not at launch. */
export async function decode(bytes: Buffer): Promise<string> {
  const [{ chardet }, { default: iconv }] = await Promise.all([import('jschardet'), import('iconv-lite')])
  const { encoding } = chardet.detect(bytes, { includeEncodings: ENCODINGS, maxBytes: bytes.length + 1 })
  return iconv.decode(bytes, encoding ?? notText())
}

export function notText(): never {
  return refuse(
    'not-text',
    'That is not a text file. If it is a spreadsheet, save it as CSV, or paste its rows.',
  )
}
