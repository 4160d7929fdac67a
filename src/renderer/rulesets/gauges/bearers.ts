import { isHere } from '../../../shared/party'
import type { GaugesCard, GaugesTable, GaugeView } from '../../../shared/rulesets/gauges/views'
import { viewsAs } from '../../state/table.svelte'
import type { Option } from '../../ui/field'

export const { table, here, party, cardOf } = viewsAs<GaugesTable>()

export const hasGauge = ({ gauges }: GaugesCard): boolean => gauges.length > 0

export const cardsOf = (who: string[]): GaugesCard[] => who.flatMap((id) => cardOf(id) ?? [])

export function gaugeOn(card: GaugesCard | undefined, kind: string): GaugeView | undefined {
  return card?.gauges.find((gauge) => gauge.kind === kind)
}

export function finalStateOf(kind: string): string {
  return table().gaugeKinds.find(({ id }) => id === kind)?.final ?? ''
}

/** The kinds of gauge that any of them has. */
export function kindsOn(cards: GaugesCard[]): Option<string>[] {
  return table()
    .gaugeKinds.filter(({ id }) => cards.some((card) => gaugeOn(card, id)))
    .map(({ id, name }) => ({ value: id, label: name }))
}

/** The party, and anyone else whom the GM opened a dialog for. */
export function partyWith(who: string[]): GaugesCard[] {
  return table().cards.filter((card) => isHere(card) || who.includes(card.id))
}
