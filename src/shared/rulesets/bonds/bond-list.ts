import type { EnteredBond } from './commands'

const TEAMMATE = /\s*\(teammate\)/i
const SCORED = /^(.*?\S)(?:\s*[:=]\s*|\s+[-–—]\s+|\s+|\s*(?=\())\(?([-−]?\d+(?:\.\d+)?)\)?$/

/** "Spouse 10, Kim (teammate): 7, Father". Where there are semicolons or lines, a name may hold commas. */
export function parseBonds(text: string): EnteredBond[] {
  const parts = text.split(/[;\n]/.test(text) ? /[;\n]/ : /,(?![^(]*\))/)
  return parts
    .map((part) => part.trim())
    .filter(Boolean)
    .map((part) => {
      const plain = part.replace(TEAMMATE, '')
      const [, name = plain, score] = SCORED.exec(plain) ?? []
      return {
        name,
        ...(score !== undefined && { score: Number(score.replace('−', '-')) }),
        ...(plain !== part && { teammate: true }),
      }
    })
}

export function makeBonds(bonds: readonly EnteredBond[]): string {
  return listed(
    bonds.map(({ name, score, teammate }) =>
      [name, teammate && '(teammate)', score?.toString()].filter(Boolean).join(' '),
    ),
  )
}

/** With no semicolon, a list would be parted at its commas. */
export function listed(items: string[]): string {
  const text = items.join('; ')
  return items.length === 1 && text.includes(',') ? `${text};` : text
}
