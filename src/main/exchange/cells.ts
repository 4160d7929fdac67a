import { refuse } from '../../shared/result'

const WHOLE = /^[-+]?\d+(?:\.0+|,00?|(?:[.,]\d+)?e\+\d\d)?$/i

/** With ordinary digits, spaces and minus signs. */
export function plainCell(cell: string): string {
  return cell.normalize('NFKC').replace(/[−–—]/g, '-').replace(/\s+/g, ' ').replace(/^'/, '')
}

export function unreadable(cell: string, expected: string): never {
  return refuse('bad-cell', `“${cell.length > 40 ? `${cell.slice(0, 40)}…` : cell}” is not ${expected}.`)
}

/** 14, 14.0, 14,0, +3, −1, or a score with its modifier: 14 (+2). */
export function parseWhole(cell: string): number {
  const text = plainCell(cell).replace(/(?<=\d) ?\((?:[-+]\d+|0)\)$|(?<=^[-+]) /g, '')
  const value = WHOLE.test(text) ? Number(text.replace(',', '.')) : NaN
  return Number.isInteger(value) ? value : unreadable(cell, 'a whole number')
}

export function isYes(cell: string): boolean {
  return /^(?:y|yes|true|x|1|✓)$/i.test(cell)
}

export function parseYesNo(cell: string): boolean {
  if (isYes(cell)) return true
  return /^(?:n|no|false|0)$/i.test(cell) ? false : unreadable(cell, 'yes or no')
}

/** Sheets often give a score with its maximum: 41/50. */
export function parseScore(cell: string): number {
  const [, current = '', maximum = ''] = /^(\S+) ?\/ ?(\d+)$/.exec(cell) ?? []
  return parseWhole(current && parseWhole(current) <= Number(maximum) ? current : cell)
}

/** The headings under which sheets keep current Sanity, best first. */
export const SANITY_HEADINGS = [
  ...['sanity', 'san'].flatMap((word) => [
    `current ${word}`,
    `${word} current`,
    `cur ${word}`,
    `${word} now`,
  ]),
  ...['sanity', 'san', 'sanity score', 'sanity points', 'san points', 'sanity san'],
]
