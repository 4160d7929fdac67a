import type { GaugesCard } from '../../../shared/rulesets/gauges/views'
import type { Ruleset } from '../ruleset'
import { gaugesBar } from './bar'
import { views } from './card'
import { forecastGauges } from './forecast'
import { horrorImporter, partyImporter } from './import'
import { GAUGES_RULES } from './commands'
import { gaugeMeasure } from './measures'
import { papers } from './papers'
import { gaugesStarters } from './starters'
import type { GaugesWorld } from './state'

export const gauges: Ruleset<GaugesWorld, GaugesCard> = {
  id: 'gauges',
  rules: GAUGES_RULES,
  covers: ({ gauges }) => gauges.length > 0,
  measures: ({ gauges }, world) => gauges.map(({ kind }) => gaugeMeasure(world, kind)),
  namedIn: (event, { gaugeKinds }) =>
    'kind' in event ? gaugeKinds.find(({ id }) => id === event.kind)?.name : undefined,
  removesMeasures: ['remove-gauge', 'remove-gauge-kind'],
  views,
  bar: gaugesBar,
  starters: gaugesStarters,
  papers,
  partyImporter,
  horrorImporter,
  forecaster: { odds: forecastGauges },
}
