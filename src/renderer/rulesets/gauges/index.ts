import type { GaugesCard } from '../../../shared/rulesets/gauges/views'
import type { RulesetUi } from '../ruleset'
import { play } from './play'
import { gaugesHorrorUi } from './horrors'

export const gauges: RulesetUi = {
  id: 'gauges',
  play,
  standing: ({ gauges }: GaugesCard) => gauges.map(({ name, state }) => `${name}: ${state}`),
  horrors: gaugesHorrorUi,
}
