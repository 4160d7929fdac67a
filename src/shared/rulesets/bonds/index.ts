import type { SharedRuleset } from '../ruleset'
import { BONDS_COMMANDS, BONDS_SCORES } from './commands'
import { BONDS_EFFECTS, BONDS_TABLES } from './disorders'
import { bondsHorrors } from './horrors'

export const bonds = {
  id: 'bonds',
  name: 'Bonds and Breaking Points',
  about: 'Agents with POW, Willpower and a breaking point, who keep their minds by spending their bonds.',
  searchKinds: {
    checks: 'Sanity checks',
    insanity: 'Insanities',
    recovery: 'Recovery',
    'bonds/bonds': 'Bonds',
  },
  secrets: 'Disorders and their episodes, scars',
  horrors: bondsHorrors,
  keepsSanity: true,
  commands: BONDS_COMMANDS,
  sheet: {},
  scores: BONDS_SCORES,
  houseRules: {},
  tables: BONDS_TABLES,
  effects: BONDS_EFFECTS,
  requests: {},
} as const satisfies SharedRuleset
