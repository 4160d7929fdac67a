import { CREATURE_TYPES } from '../../../shared/loss-reading/passage'
import { wisdomDoubt } from '../../../shared/rulesets/d20/wisdom'
import { parseScore, parseWhole, parseYesNo, SANITY_HEADINGS } from '../../exchange/cells'
import type { HorrorImporter, PartyImporter } from '../../exchange/importer'
import { foundryActor } from './foundry'
import type { D20Character } from './state'

export const partyImporter: PartyImporter<D20Character> = {
  columns: {
    level: { label: 'Level', headings: ['level', 'character level', 'lvl', 'lv'] },
    wisdom: {
      label: 'Wisdom',
      headings: [
        'base wisdom',
        'base wis',
        'wisdom base',
        'wisdom',
        'wis',
        'wisdom score',
        'wis score',
        'wisdom wis',
      ],
    },
    sanity: { label: 'Sanity', headings: SANITY_HEADINGS },
    healRanks: { label: 'Heal ranks', headings: ['heal ranks', 'heal rank', 'ranks in heal'] },
    healBonus: { label: 'Heal bonus', headings: ['heal bonus', 'heal total', 'heal modifier', 'heal mod'] },
    drain: { label: 'Wisdom drain', headings: ['wisdom drain', 'wis drain'] },
    damage: { label: 'Wisdom damage', headings: ['wisdom damage', 'wis damage'] },
    substitute: { label: 'Substitute ability', headings: ['substitute ability', 'substitute'] },
  },
  required: ['Wisdom'],
  read(row, onlyRuleset) {
    const scores = {
      level: row.read('Level', parseWhole),
      wisdom: row.read('Wisdom', parseWhole),
      sanity: row.read('Sanity', parseScore),
      healRanks: row.read('Heal ranks', parseRanks),
      healBonus: row.read('Heal bonus', parseWhole),
      drain: row.read('Wisdom drain', parseWhole),
      damage: row.read('Wisdom damage', parseWhole),
      substitute: row.read('Substitute ability', parseWhole),
    }
    if (scores.wisdom === undefined && (onlyRuleset || scores.sanity !== undefined)) {
      row.fault('Wisdom', 'Wisdom is missing.')
    }
    row.remark(wisdomDoubt(scores.wisdom), 'Wisdom')
    return scores
  },
  formats: [foundryActor],
  printed: ({ mind }) => ({ sanity: mind?.sanity }),
}

export const horrorImporter: HorrorImporter = {
  columns: {
    lingering: {
      label: 'Lingering',
      headings: ['lingering'],
      parse: parseYesNo,
      otherwise: (kind) => kind === 'tome',
    },
    cut: { label: 'Cut', headings: ['cut', 'maximum cut'], parse: parseWhole },
  },
  creatureTypes: CREATURE_TYPES,
  formats: [],
}

/** A cross-class skill comes in half ranks, and the half counts for nothing. */
function parseRanks(cell: string): number {
  return parseWhole(cell.replace(/(?<=\d)(?:[.,]50?|½)$/, ''))
}
