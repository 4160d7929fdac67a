import { isHere } from '../../../shared/party'
import type { BondsCard, BondsTable } from '../../../shared/rulesets/bonds/views'
import { viewsAs } from '../../state/table.svelte'

export const { table, party, cardOf } = viewsAs<BondsTable>()

export const isAgent = ({ agent }: BondsCard): boolean => agent !== null
export const isSane = ({ agent }: BondsCard): boolean => agent !== null && !agent.permanent

/** Whom a form of recovery can be for: the party, and `also` whoever is already chosen. */
export function saneCards(also: string[]): BondsCard[] {
  return table().cards.filter((card) => isSane(card) && (isHere(card) || also.includes(card.id)))
}

export const saneAmong = (who: string[]): string[] =>
  saneCards(who).flatMap(({ id }) => (who.includes(id) ? id : []))
