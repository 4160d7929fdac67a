import type { SharedRuleset } from '../ruleset'
import { BOUT_EFFECTS, BOUT_TABLES } from './bouts'
import { PERCENTILE_COMMANDS, PERCENTILE_SCORES } from './commands'
import { percentileHorrors } from './horrors'
import { PERCENTILE_HOUSE_RULES } from './house-rules'
import { percentileRequests } from './views'

export const percentile = {
  id: 'percentile',
  name: 'Percentile Sanity',
  about: 'Sanity from POW, an INT roll at 5 lost, bouts of madness, a fifth in a day, and Mythos lore.',
  searchKinds: { checks: 'Sanity checks', insanity: 'Insanities', recovery: 'Recovery', lore: 'Mythos lore' },
  secrets: 'Underlying insanities, phobias, manias, scars',
  horrors: percentileHorrors,
  keepsSanity: true,
  commands: PERCENTILE_COMMANDS,
  sheet: {},
  scores: PERCENTILE_SCORES,
  houseRules: PERCENTILE_HOUSE_RULES,
  tables: BOUT_TABLES,
  effects: BOUT_EFFECTS,
  requests: percentileRequests,
} as const satisfies SharedRuleset
