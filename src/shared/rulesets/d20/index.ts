import type { SharedRuleset } from '../ruleset'
import { D20_COMMANDS, D20_SCORES, D20_SHEET } from './commands'
import { d20Horrors } from './horrors'
import { D20_HOUSE_RULES } from './house-rules'
import { D20_EFFECTS, D20_TABLES } from './insanity'
import { d20Requests } from './requests'

export const d20 = {
  id: 'd20',
  name: 'd20 Sanity',
  about: 'Sanity points from Wisdom, percentile checks, insanities, therapy and spells.',
  searchKinds: { checks: 'Sanity checks', insanity: 'Insanities', recovery: 'Recovery', spells: 'Spells' },
  secrets: 'Lasting insanities, scars',
  horrors: d20Horrors,
  keepsSanity: true,
  commands: D20_COMMANDS,
  sheet: D20_SHEET,
  scores: D20_SCORES,
  houseRules: D20_HOUSE_RULES,
  tables: D20_TABLES,
  effects: D20_EFFECTS,
  stopsClockFor: 'a slide',
  requests: d20Requests,
} as const satisfies SharedRuleset
