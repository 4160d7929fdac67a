import {
  describeTome,
  isMythos,
  tomeOf,
  type PercentileHorror,
} from '../../../shared/rulesets/percentile/horrors'
import type { PercentileCard } from '../../../shared/rulesets/percentile/views'
import type { RulesetUi } from '../ruleset'
import HorrorFields from './HorrorFields.svelte'
import ImportCells from './ImportCells.svelte'
import { planner } from './planner'
import { play } from './play'

export const percentile: RulesetUi = {
  id: 'percentile',
  reference: () => import('./chapters'),
  play,
  standing: ({ percentile }: PercentileCard) =>
    percentile ? [`Sanity ${percentile.sanity} of ${percentile.maximum}`] : [],
  horrors: {
    Fields: HorrorFields,
    blank: {},
    remarks: (horror: PercentileHorror) =>
      horror.kind === 'tome' ? [describeTome(tomeOf(horror))] : isMythos(horror) ? ['Mythos'] : [],
  },
  importing: {
    examples: { party: 'Name, POW, INT, SAN\nEdith, 70, 80, 64', horrors: 'Name, Loss\nSalted miner, 0/1d6' },
    headings: ['POW', 'INT', 'Sanity', 'Mythos', 'Luck'],
    Cells: ImportCells,
  },
  planner,
}
