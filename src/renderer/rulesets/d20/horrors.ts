import type { D20Horror } from '../../../shared/rulesets/d20/horrors'
import { creatureIn, creatureLoss } from '../../../shared/rulesets/d20/suggested-losses'
import type { HorrorUi } from '../../library/horror-ui'
import HorrorFields from './HorrorFields.svelte'

export const d20HorrorUi: HorrorUi = {
  Fields: HorrorFields,
  blank: { lingering: false },
  forKind: (kind) => ({ lingering: kind === 'tome' }),
  remarks: ({ lingering }: D20Horror) => (lingering ? ['lingering'] : []),
  suggestLoss(block) {
    const creature = creatureIn(block)
    return creature && { loss: creatureLoss(creature.type, creature.size).loss, by: 'its size and type' }
  },
}
