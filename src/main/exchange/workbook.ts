import { strFromU8, unzipSync } from 'fflate'
import readXlsxFile from 'read-excel-file/universal'
import { IMPORT_LIMITS, requireImportSize, tooMany } from '../../shared/import-limits'
import { refuse, Refused } from '../../shared/result'
import { makeCsv } from './csv'

const FILLED_CELL = /<(?:\w+:)?c\b[^<>]*? r="([A-Z]+)(\d+)"[^<>/]*>/g

export interface Tab {
  name: string
  text: string
}

/** The tabs of an .xlsx file that hold anything, each as CSV. */
export async function readWorkbook(name: string, bytes: Buffer): Promise<Tab[]> {
  try {
    requireSmall(bytes)
    const sheets = await readXlsxFile(new Uint8Array(bytes).buffer)
    return sheets
      .filter(({ data }) => data.length > 0)
      .map(({ sheet, data }) => ({ name: sheet, text: makeCsv(data.map((row) => row.map(cellText))) }))
  } catch (error) {
    if (error instanceof Refused) throw error
    return refuse('not-a-workbook', `${name} cannot be read as an .xlsx workbook. Save it as one, or as CSV.`)
  }
}

/** A small file can unpack to a huge one, and one stray cell far out makes the library fill in all before it. */
function requireSmall(bytes: Buffer): void {
  let size = 0
  const sheets = unzipSync(bytes, {
    filter({ name, originalSize }) {
      if (/\.(?:xml|rels)$/.test(name)) requireImportSize((size += originalSize))
      return /worksheets\/.*\.xml$/.test(name)
    },
  })
  let cells = 0
  for (const xml of Object.values(sheets)) {
    let [width, height] = [0, 0]
    for (const [, letters = '', row] of strFromU8(xml).matchAll(FILLED_CELL)) {
      width = Math.max(
        width,
        [...letters].reduce((column, letter) => column * 26 + letter.charCodeAt(0) - 64, 0),
      )
      height = Math.max(height, Number(row))
    }
    cells += width * height
  }
  if (cells > IMPORT_LIMITS.cells) tooMany(IMPORT_LIMITS.cells, 'cells')
}

function cellText(cell: unknown): string {
  return cell instanceof Date ? cell.toISOString().slice(0, 10) : String(cell ?? '')
}
