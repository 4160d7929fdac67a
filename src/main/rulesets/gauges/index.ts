import type { Ruleset } from '../ruleset'
import type { GaugesWorld } from './state'

export const gauges: Ruleset<GaugesWorld> = {
  id: 'gauges',
  covers: ({ gauges }) => gauges.length > 0,
}
