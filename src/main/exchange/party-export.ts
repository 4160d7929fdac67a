import type { Card, TableView } from '../../shared/views'
import { RULESETS } from '../rulesets'
import { tabulate, type Columns } from './csv'

export function partyCsv({ rulesets, cards }: Pick<TableView, 'rulesets' | 'cards'>): string {
  const own = RULESETS.filter(({ id }) => rulesets.includes(id)).map(({ papers }) => papers.columns)
  const columns: Columns<Card> = {
    Name: ({ name }) => name,
    Player: ({ player }) => player,
    ...Object.fromEntries(own.flatMap((columns) => Object.entries(columns))),
    Companion: ({ companion }) => (companion ? 'yes' : ''),
    Presence: ({ presence }) => presence,
    Notes: ({ notes }) => notes,
  }
  return tabulate(columns, cards)
}
