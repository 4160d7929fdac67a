import type { SharedRuleset } from '../ruleset'

export const d20 = {
  id: 'd20',
  name: 'd20 Sanity',
  about: 'Sanity points from Wisdom, percentile checks, insanities, therapy and spells.',
} as const satisfies SharedRuleset
