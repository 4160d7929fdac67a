import type { BondsCard } from '../../../shared/rulesets/bonds/views'
import type { Ruleset } from '../ruleset'
import { bar } from './bar'
import { BONDS_RULES } from './commands'
import { corrections } from './corrections'
import { forecastAgents } from './forecast'
import { horrorImporter, partyImporter } from './import'
import { MEASURES } from './measures'
import { papers } from './papers'
import { sample } from './sample'
import { starters } from './starters'
import type { BondsWorld } from './state'
import { views } from './views'

export const bonds: Ruleset<BondsWorld, BondsCard> = {
  id: 'bonds',
  rules: BONDS_RULES,
  covers: ({ agent }) => agent !== null,
  measures: ({ agent }) => (agent ? MEASURES : []),
  views,
  corrections,
  bar,
  starters,
  papers,
  partyImporter,
  horrorImporter,
  forecaster: { odds: forecastAgents },
  sample,
}
