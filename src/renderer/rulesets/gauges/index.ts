import type { GaugesCard } from '../../../shared/rulesets/gauges/views'
import type { RulesetUi } from '../ruleset'
import HorrorFields from './HorrorFields.svelte'
import ImportCells from './ImportCells.svelte'
import { planner } from './planner'
import { play } from './play'

export const gauges: RulesetUi = {
  id: 'gauges',
  reference: () => import('./chapters'),
  settings: { title: 'Gauges', load: () => import('./GaugeKinds.svelte') },
  play,
  standing: ({ gauges }: GaugesCard) => gauges.map(({ name, state }) => `${name}: ${state}`),
  horrors: {
    Fields: HorrorFields,
    blank: { gauge: 'Sanity', opponent: 0, offence: 0, resist: null },
  },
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
