import type { Handlers } from '../../../shared/api/request'
import type { PercentileCard, percentileRequests } from '../../../shared/rulesets/percentile/views'
import type { Ruleset } from '../ruleset'
import { bar } from './bar'
import { PERCENTILE_RULES } from './commands'
import { corrections } from './corrections'
import { forecastSanity } from './forecast'
import { horrorImporter, partyImporter } from './import'
import { SANITY } from './measures'
import { papers } from './papers'
import { sample } from './sample'
import { starters } from './starters'
import { hasPsyche, type PercentileWorld } from './state'
import { views } from './views/card'
import { careReport } from './views/report'

export const percentile: Ruleset<PercentileWorld, PercentileCard> = {
  id: 'percentile',
  rules: PERCENTILE_RULES,
  covers: hasPsyche,
  sample,
  measures: (character) => (hasPsyche(character) ? [SANITY] : []),
  views,
  handlers: (open): Handlers<typeof percentileRequests> => ({
    'percentile.report': ({ entry }) => careReport(open.campaign, entry),
  }),
  corrections,
  bar,
  starters,
  papers,
  partyImporter,
  horrorImporter,
  forecaster: { odds: forecastSanity },
}
