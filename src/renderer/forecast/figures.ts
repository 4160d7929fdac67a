import type { SanityOdds } from '../../shared/api/forecast'

export interface NamedChance {
  /** Its heading in a table, and its label on a card. */
  name: string
  short: string
  about: string
  /** Null if it has happened already. */
  chance: number | null
}

/** Odds as the table and a card show them. */
export interface ShownOdds extends SanityOdds {
  chances: NamedChance[]
  /** Why they have nothing more to lose, if that is so. */
  out: string | null
}

/** Only the impossible is 0%, and only the certain is 100%. */
export function percent(chance: number): string {
  const rounded = Math.round(chance * 100)
  if (rounded === 0 && chance > 0) return '<1%'
  if (rounded === 100 && chance < 1) return '>99%'
  return `${rounded}%`
}

export function mean(points: number): string {
  return points > 0 && points < 0.05 ? '<0.1' : points.toFixed(1)
}
