import { refuse } from './result'
import { signed } from './words'

export const IMPORT_LIMITS = {
  megabytes: 20,
  files: 50,
  rows: 100_000,
  rowLength: 500_000,
  columns: 500,
  cells: 1_000_000,
} as const

/** Asked before anything is read, so that a huge file costs no memory. */
export function requireImportSize(bytes: number): void {
  if (bytes > IMPORT_LIMITS.megabytes * 1_000_000) {
    refuse('too-large', `That is over ${IMPORT_LIMITS.megabytes} MB, the most that can be imported at once.`)
  }
}

/** A small file of nothing but separators or brackets would fill memory with empty cells. */
export function requireFewCells(text: string, separator: RegExp): void {
  const separators = new RegExp(separator, 'g')
  for (let cells = 0; separators.test(text); cells += 1) {
    if (cells > IMPORT_LIMITS.cells) tooMany(IMPORT_LIMITS.cells, 'cells')
  }
}

export function tooMany(most: number, what: string): never {
  return refuse('too-large', `That has over ${signed(most)} ${what}, the most that can be imported.`)
}
