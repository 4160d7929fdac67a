import type { GaugeView } from '../../../shared/rulesets/gauges/views'
import type { Card } from '../../../shared/views'
import { cardOf, table } from '../../state'
import type { Option } from '../../ui/field'

export const cardsOf = (who: string[]): Card[] => who.flatMap((id) => cardOf(id) ?? [])

export function gaugeOn(card: Card | undefined, kind: string): GaugeView | undefined {
  return card?.gauges.find((gauge) => gauge.kind === kind)
}

export function finalStateOf(kind: string): string {
  return table().gaugeKinds.find(({ id }) => id === kind)?.final ?? ''
}

/** The kinds of gauge that any of them has. */
export function kindsOn(cards: Card[]): Option<string>[] {
  return table()
    .gaugeKinds.filter(({ id }) => cards.some((card) => gaugeOn(card, id)))
    .map(({ id, name }) => ({ value: id, label: name }))
}

/** The party, and anyone else whom the GM opened a dialog for. */
export function partyWith(who: string[]): Card[] {
  return table().cards.filter(({ id, presence }) => presence === 'present' || who.includes(id))
}
