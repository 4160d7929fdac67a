import type { Entered } from '../../../shared/rulesets/percentile/commands'
import { parseScore, parseWhole, parseYesNo, SANITY_HEADINGS } from '../../exchange/cells'
import type { HorrorImporter, PartyImporter } from '../../exchange/importer'
import type { PercentileCharacter } from './state'

export const partyImporter: PartyImporter<PercentileCharacter> = {
  columns: {
    'percentile.pow': { label: 'POW', headings: ['pow', 'power', 'pow power', 'power pow'] },
    'percentile.int': { label: 'INT', headings: ['int', 'intelligence', 'int idea', 'idea'] },
    'percentile.sanity': { label: 'Sanity', headings: SANITY_HEADINGS },
    'percentile.mythos': { label: 'Mythos', headings: ['mythos', 'cthulhu mythos', 'mythos lore', 'cm'] },
    'percentile.luck': { label: 'Luck', headings: ['current luck', 'luck', 'lck'] },
    'percentile.unbeliever': { label: 'Unbeliever', headings: ['unbeliever'] },
    'percentile.connection': { label: 'Key connection', headings: ['key connection', 'connection'] },
  },
  required: ['POW', 'INT'],
  read(row, onlyRuleset) {
    const percentile: Partial<Entered> = {
      pow: row.read('POW', parseWhole),
      int: row.read('INT', parseWhole),
      sanity: row.read('Sanity', parseScore),
      mythos: row.read('Mythos', parseWhole),
      luck: row.read('Luck', parseWhole),
      unbeliever: row.read('Unbeliever', parseYesNo),
      connection: row.read('Key connection', String),
    }
    return onlyRuleset || percentile.pow !== undefined ? { percentile } : {}
  },
  formats: [],
  printed: () => ({}),
}

export const horrorImporter: HorrorImporter = { columns: {}, formats: [] }
