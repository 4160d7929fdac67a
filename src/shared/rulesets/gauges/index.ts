import type { SharedRuleset } from '../ruleset'
import { gaugesHorrors } from './horrors'

export const gauges = {
  id: 'gauges',
  name: 'Fudge gauges',
  about: 'Rows of boxes for sanity, soul, psychic stress and setbacks, marked by opposed rolls.',
  horrors: gaugesHorrors,
  keepsSanity: false,
  withSanity: {
    name: 'Sanity and gauges',
    about: 'Both at once: any character can have either, or the two.',
  },
} as const satisfies SharedRuleset
