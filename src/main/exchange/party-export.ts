import { ladderWord } from '../../shared/rulesets/gauges/fudge'
import type { Card, TableView } from '../../shared/views'
import { tabulate, type Columns } from './csv'

const SANITY_COLUMNS: Columns<Card> = {
  Level: ({ level }) => level,
  Wisdom: ({ mind }) => mind?.wisdom.base,
  Sanity: ({ mind }) => mind?.sanity,
  'Heal ranks': ({ healRanks }) => healRanks,
  'Heal bonus': ({ healBonus }) => healBonus,
  'Wisdom drain': ({ mind }) => mind?.wisdom.drain,
  'Wisdom damage': ({ mind }) => mind?.wisdom.damage,
  'Substitute ability': ({ substitute }) => substitute,
  'Starting Sanity': ({ mind }) => mind?.starting,
  'Maximum Sanity': ({ mind }) => mind?.maximum,
  Insanities: ({ mind }) =>
    mind?.insanities.map(({ name, kind, left }) => `${name} (${left ?? kind})`).join('; '),
}

const GAUGE_COLUMNS: Columns<Card> = {
  Traits: ({ traits }) => traits.map(({ name, level }) => `${name}: ${ladderWord(level)}`).join('; '),
  Gauges: ({ gauges }) =>
    gauges.map(({ name, state, marks }) => `${name}: ${state} (${marks} marked)`).join('; '),
}

export function partyCsv({ system, cards }: Pick<TableView, 'system' | 'cards'>): string {
  const columns: Columns<Card> = {
    Name: ({ name }) => name,
    Player: ({ player }) => player,
    ...((system !== 'fudge' || cards.some(({ mind }) => mind)) && SANITY_COLUMNS),
    ...((system !== 'd20' || cards.some(({ gauges }) => gauges.length > 0)) && GAUGE_COLUMNS),
    Presence: ({ presence }) => presence,
    Notes: ({ notes }) => notes,
  }
  return tabulate(columns, cards)
}
