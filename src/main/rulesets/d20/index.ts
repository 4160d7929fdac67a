import type { D20Card } from '../../../shared/rulesets/d20/views'
import { handlers } from './handlers'
import type { Ruleset } from '../ruleset'
import { d20Bar } from './bar'
import { D20_RULES } from './commands'
import { corrections } from './corrections'
import { forecastSanity } from './forecast/forecast'
import { horrorImporter, partyImporter } from './import'
import { SANITY } from './measures'
import { papers } from './papers'
import { sample } from './sample'
import { d20Starters } from './starters'
import { hasMind, type D20World } from './state'
import { views } from './views/card'

export const d20: Ruleset<D20World, D20Card> = {
  id: 'd20',
  rules: D20_RULES,
  covers: hasMind,
  sample,
  measures: ({ mind }) => (mind ? [SANITY] : []),
  views,
  handlers,
  corrections,
  bar: d20Bar,
  starters: d20Starters,
  papers,
  partyImporter,
  horrorImporter,
  forecaster: { odds: forecastSanity },
}
