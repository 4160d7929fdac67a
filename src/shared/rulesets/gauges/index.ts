import { DISORDER_TABLE, DISORDERS } from '../../disorders'
import { toggle } from '../house-rule'
import type { SharedRuleset } from '../ruleset'
import { GAUGES_COMMANDS, GAUGES_SHEET } from './commands'
import { gaugesHorrors } from './horrors'

export const gauges = {
  id: 'gauges',
  name: 'Record gauges',
  about: 'Fudge’s rows of boxes for sanity, soul, psychic stress and setbacks, marked by opposed rolls.',
  searchKinds: { insanity: 'Insanities', recovery: 'Recovery', gauges: 'Gauges' },
  secrets: 'The form of an insanity',
  horrors: gaugesHorrors,
  keepsSanity: false,
  withSanity: {
    name: 'Sanity and gauges',
    about: 'Both at once: any character can have either, or the two.',
  },
  commands: GAUGES_COMMANDS,
  sheet: GAUGES_SHEET,
  scores: {},
  houseRules: {
    gaugePenalties: toggle(
      'Gauge penalties',
      'Each gauge level from the second shows a penalty to traits.',
      true,
    ),
  },
  tables: { disorder: DISORDER_TABLE },
  effects: DISORDERS,
  requests: {},
} as const satisfies SharedRuleset
