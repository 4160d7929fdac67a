import { planner } from './planner'
import ImportCells from './ImportCells.svelte'
import type { GaugesCard } from '../../../shared/rulesets/gauges/views'
import type { RulesetUi } from '../ruleset'
import { play } from './play'
import { gaugesHorrorUi } from './horrors'

export const gauges: RulesetUi = {
  id: 'gauges',
  reference: () => import('./chapters'),
  settings: { title: 'Gauges', load: () => import('./GaugeKinds.svelte') },
  play,
  standing: ({ gauges }: GaugesCard) => gauges.map(({ name, state }) => `${name}: ${state}`),
  horrors: gaugesHorrorUi,
  importing: {
    examples: {
      party: 'Name, Will, Courage\nMirela, Good, Fair',
      horrors: 'Name, Gauge, Opponent\nDrowned choir, Soul, Great',
    },
    headings: ['Traits'],
    Cells: ImportCells,
  },
  planner,
}
