import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate'
import readXlsxFile from 'read-excel-file/universal'
import { IMPORT_LIMITS, requireImportSize, tooMany } from '../../shared/import-limits'
import { refuse, Refused } from '../../shared/result'
import { makeCsv } from './csv'

const FILLED_CELL = /<(?:\w+:)?c\b[^<>]*? r="([A-Z]+)(\d+)"[^<>/]*>/g
const ERROR_CELL = /(<(?:\w+:)?c\b[^<>]*?) t="e"/g

export interface Tab {
  name: string
  text: string
}

/** The tabs of an .xlsx file that hold anything, each as CSV. */
export async function readWorkbook(name: string, bytes: Buffer): Promise<Tab[]> {
  try {
    const parts = unpack(bytes)
    requireSmallGrids(parts.map(([, xml]) => xml))
    // The library reads an error such as #REF! as an empty cell, which would pass for a blank score.
    const shown = parts.map(([part, xml]) => [part, strToU8(xml.replace(ERROR_CELL, '$1 t="str"'))])
    const sheets = await readXlsxFile(zipSync(Object.fromEntries(shown), { level: 0 }).buffer as ArrayBuffer)
    return sheets
      .filter(({ data }) => data.length > 0)
      .map(({ sheet, data }) => ({ name: sheet, text: makeCsv(data.map((row) => row.map(cellText))) }))
  } catch (error) {
    if (error instanceof Refused) throw error
    return refuse('not-a-workbook', `${name} cannot be read as an .xlsx workbook. Save it as one, or as CSV.`)
  }
}

/** A small file can unpack to a huge one, so each part is weighed first. */
function unpack(bytes: Buffer): [string, string][] {
  let size = 0
  const parts = unzipSync(bytes, {
    filter({ name, originalSize }) {
      const wanted = /\.(?:xml|rels)$/.test(name)
      if (wanted) requireImportSize((size += originalSize))
      return wanted
    },
  })
  return Object.entries(parts).map(([name, xml]) => [name, strFromU8(xml)])
}

/** One stray cell far out makes the library fill in all before it. */
function requireSmallGrids(parts: string[]): void {
  let cells = 0
  for (const xml of parts) {
    let [width, height] = [0, 0]
    for (const [, letters = '', row] of xml.matchAll(FILLED_CELL)) {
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
