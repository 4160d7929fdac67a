import type { SharedRuleset } from '../ruleset'

export const gauges = {
  id: 'gauges',
  name: 'Fudge gauges',
  about: 'Rows of boxes for sanity, soul, psychic stress and setbacks, marked by opposed rolls.',
} as const satisfies SharedRuleset
