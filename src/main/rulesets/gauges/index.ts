import { views } from './card'
import type { Ruleset } from '../ruleset'
import { gaugeMeasure } from './measures'
import type { GaugesWorld } from './state'

export const gauges: Ruleset<GaugesWorld> = {
  id: 'gauges',
  covers: ({ gauges }) => gauges.length > 0,
  measures: ({ gauges }, world) => gauges.map(({ kind }) => gaugeMeasure(world, kind)),
  removesMeasures: ['remove-gauge', 'remove-gauge-kind'],
  views,
}
