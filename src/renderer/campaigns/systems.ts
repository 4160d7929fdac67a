import type { System } from '../../shared/commands'

export const SYSTEM_WORDS: Record<System, { name: string; about: string }> = {
  d20: {
    name: 'd20 Sanity',
    about: 'Sanity points from Wisdom, percentile checks, insanities, therapy and spells.',
  },
  fudge: {
    name: 'Fudge gauges',
    about: 'Rows of boxes for sanity, soul, psychic stress and setbacks, marked by opposed rolls.',
  },
  both: { name: 'Sanity and gauges', about: 'Both at once: any character can have either, or the two.' },
}
