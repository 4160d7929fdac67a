import { sourceOf, type BondsHorror } from '../../../shared/rulesets/bonds/horrors'
import type { BondsCard } from '../../../shared/rulesets/bonds/views'
import type { RulesetUi } from '../ruleset'
import HorrorFields from './HorrorFields.svelte'
import ImportCells from './ImportCells.svelte'
import { planner } from './planner'
import { play } from './play'

export const bonds: RulesetUi = {
  id: 'bonds',
  reference: () => import('./chapters'),
  play,
  standing: ({ agent }: BondsCard) => (agent ? [`Sanity ${agent.sanity} of ${agent.maximum}`] : []),
  horrors: {
    Fields: HorrorFields,
    blank: {},
    remarks: (horror: BondsHorror) => [sourceOf(horror) ?? 'no source'],
  },
  importing: {
    examples: {
      party: 'Name, POW, CHA, Bonds\nInes, 14, 12, Husband 12; Daughter 9',
      horrors: 'Name, Loss, Source\nThe roadblock, 0/1d4, violence',
    },
    headings: ['POW', 'CHA', 'Sanity', 'Bonds'],
    Cells: ImportCells,
  },
  planner,
}
