import { ladderWord } from '../../shared/rulesets/gauges/fudge'
import type { Horror } from '../../shared/horror'
import type { Card, TableView } from '../../shared/views'
import { makeCsv, type Cell } from './csv'

type Columns<Item> = Record<string, (item: Item) => Cell>

function tabulate<Item>(columns: Columns<Item>, items: Item[]): string {
  const cells = Object.values(columns)
  return makeCsv([Object.keys(columns), ...items.map((item) => cells.map((cell) => cell(item)))])
}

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

const yesNo = (flag: boolean): string => (flag ? 'yes' : 'no')

/** A fixed loss is a number, and needs no mark to keep it text. */
const lossCell = (loss: string): Cell => (/^\d+$/.test(loss) ? Number(loss) : loss)

const HORROR_COLUMNS: Columns<Horror> = {
  Name: ({ name }) => name,
  Loss: (horror) => (horror.kind === 'fudge' ? null : lossCell(horror.loss)),
  Kind: ({ kind }) => kind,
  Notes: ({ notes }) => notes,
  Lingering: (horror) => (horror.kind === 'fudge' ? null : yesNo(horror.lingering)),
  Pinned: ({ pinned }) => yesNo(pinned),
  Gauge: (horror) => (horror.kind === 'fudge' ? horror.gauge : null),
  Opponent: (horror) => (horror.kind === 'fudge' ? ladderWord(horror.opponent) : null),
  Offence: (horror) => (horror.kind === 'fudge' ? horror.offence : null),
  'Resisted by': (horror) => (horror.kind === 'fudge' ? horror.resist : null),
}

export function horrorsCsv(horrors: Horror[]): string {
  return tabulate(HORROR_COLUMNS, horrors)
}
