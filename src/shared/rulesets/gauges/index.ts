import type { SharedRuleset } from '../ruleset'
import { gaugesHorrors } from './horrors'

export const gauges = {
  id: 'gauges',
  name: 'Fudge gauges',
  about: 'Rows of boxes for sanity, soul, psychic stress and setbacks, marked by opposed rolls.',
  horrors: gaugesHorrors,
} as const satisfies SharedRuleset
