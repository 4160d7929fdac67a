import type { SanityOdds } from '../../shared/api/forecast'

export const ALREADY: Record<NonNullable<SanityOdds['already']>, string> = {
  indefinite: 'Already indefinitely insane',
  zero: 'Already at 0 or less',
  permanent: 'Permanently insane',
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

/** From the third level of a gauge on, a likely end is shown as a danger. */
export const isGrave = (level: number): boolean => level > 2
