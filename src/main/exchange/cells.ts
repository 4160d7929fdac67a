import { LADDER, type Trait } from '../../shared/rulesets/gauges/fudge'
import { refuse } from '../../shared/result'
import { sameName } from '../../shared/words'

const WHOLE = /^[-+]?\d+(?:\.0+|,00?|(?:[.,]\d+)?e\+\d\d)?$/i
const RUNG = new RegExp(`^(${LADDER.join('|')})(?: ?([-+] ?\\d+))?(?: ?\\([-+]?\\d\\))?$`, 'i')
const TRAIT = new RegExp(`^(.{1,80}?)[ :=]+((?:${LADDER.join('|')}).*|[-+]?\\d+)$`, 'i')

function tidy(cell: string): string {
  return cell.normalize('NFKC').replace(/[−–—]/g, '-').replace(/\s+/g, ' ').replace(/^'/, '')
}

export function unreadable(cell: string, expected: string): never {
  return refuse('bad-cell', `“${cell.length > 40 ? `${cell.slice(0, 40)}…` : cell}” is not ${expected}.`)
}

/** 14, 14.0, 14,0, +3, −1, or a score with its modifier: 14 (+2). */
export function parseWhole(cell: string): number {
  const text = tidy(cell).replace(/(?<=\d) ?\((?:[-+]\d+|0)\)$|(?<=^[-+]) /g, '')
  const value = WHOLE.test(text) ? Number(text.replace(',', '.')) : NaN
  return Number.isInteger(value) ? value : unreadable(cell, 'a whole number')
}

export function parseYesNo(cell: string): boolean {
  if (/^(?:y|yes|true|x|1|✓)$/i.test(cell)) return true
  return /^(?:n|no|false|0)$/i.test(cell) ? false : unreadable(cell, 'yes or no')
}

export function isRung(cell: string): boolean {
  return RUNG.test(tidy(cell))
}

/** Good, Superb +2, or a number. */
export function parseTraitLevel(cell: string): number {
  if (!/^\p{L}/u.test(cell)) return parseWhole(cell)
  const [, word = '', beyond] = RUNG.exec(tidy(cell)) ?? unreadable(cell, 'a trait level, such as Good or +1')
  const rung = LADDER.findIndex((each) => sameName(each, word)) - 3
  if (beyond === undefined) return rung
  if (Math.abs(rung) === 3) return rung + parseWhole(beyond)
  // In "Good +1" the number only repeats the word.
  return parseWhole(beyond) === rung ? rung : unreadable(cell, 'a level on the ladder')
}

/** "Will: Good; Courage: −1" */
export function parseTraits(cell: string): Trait[] {
  return cell
    .split(/[;\n]/.test(cell) ? /[;\n]/ : ',')
    .map((part) => tidy(part).trim())
    .filter(Boolean)
    .map((part) => {
      const [, name = '', level = ''] = TRAIT.exec(part) ?? unreadable(part, 'a trait, such as Will: Good')
      return { name, level: parseTraitLevel(level) }
    })
}
