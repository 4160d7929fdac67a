import { list } from '../../../shared/words'
import type { ImportUi } from '../../exchange/import-ui'
import ImportCells from './ImportCells.svelte'

export const importing: ImportUi = {
  examples: { party: 'Name, Wisdom, Sanity\nMirela, 17, 72', horrors: 'Name, Loss\nDrowned choir, 1/1d8' },
  headings: ['Level', 'Wisdom', 'Sanity', 'Heal ranks', 'Heal bonus'],
  Cells: ImportCells,
  note(party) {
    const lacking = party.filter(({ healRanks, healBonus }) => healRanks && healBonus === undefined)
    const names = list(lacking.map(({ name }) => name))
    return names && `Type a Heal bonus for ${names}, or it is taken to equal the ranks.`
  },
}
