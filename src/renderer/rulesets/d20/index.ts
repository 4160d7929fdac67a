import type { D20Horror } from '../../../shared/rulesets/d20/horrors'
import { creatureIn, creatureLoss } from '../../../shared/rulesets/d20/suggested-losses'
import type { D20Card } from '../../../shared/rulesets/d20/views'
import { list, signed } from '../../../shared/words'
import type { RulesetUi } from '../ruleset'
import HorrorFields from './HorrorFields.svelte'
import ImportCells from './ImportCells.svelte'
import { planner } from './planner'
import { play } from './play'

export const d20: RulesetUi = {
  id: 'd20',
  reference: () => import('./chapters'),
  play,
  standing: ({ mind }: D20Card) => (mind ? [`Sanity ${signed(mind.sanity)} of ${mind.maximum}`] : []),
  horrors: {
    Fields: HorrorFields,
    blank: { lingering: false },
    forKind: (kind) => ({ lingering: kind === 'tome' }),
    remarks: ({ lingering }: D20Horror) => (lingering ? ['lingering'] : []),
    suggestLoss(block) {
      const creature = creatureIn(block)
      return creature && { loss: creatureLoss(creature.type, creature.size).loss, by: 'its size and type' }
    },
  },
  importing: {
    examples: { party: 'Name, Wisdom, Sanity\nMirela, 17, 72', horrors: 'Name, Loss\nDrowned choir, 1/1d8' },
    headings: ['Level', 'Wisdom', 'Sanity', 'Heal ranks', 'Heal bonus'],
    Cells: ImportCells,
    note(party) {
      const lacking = party.filter(({ healRanks, healBonus }) => healRanks && healBonus === undefined)
      const names = list(lacking.map(({ name }) => name))
      return names && `Type a Heal bonus for ${names}, or it is taken to equal the ranks.`
    },
  },
  planner,
}
