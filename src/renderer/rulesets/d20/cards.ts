import { inStory } from '../../../shared/party'
import type { D20Card, D20Table } from '../../../shared/rulesets/d20/views'
import { LossCheck } from '../../play/loss-check.svelte'
import { viewsAs } from '../../state/table.svelte'

export const { table, here, party, cardOf } = viewsAs<D20Table>()

export const hasMind = (card: D20Card): boolean => card.mind !== null

/** Those with a Sanity score who are still in the story, and `also` whoever is already chosen. */
export function mindedCards(also: string[] = []): D20Card[] {
  return table().cards.filter((card) => card.mind && (inStory(card) || also.includes(card.id)))
}

export function mindedAmong(who: string[]): string[] {
  return who.filter((id) => cardOf(id)?.mind)
}

export const lossCheck = new LossCheck({
  threat: (horror) => ({ ...horror, type: 'check' }),
  recent: () => table().recentThreats.filter((threat) => threat.type === 'check'),
  plays: hasMind,
})
