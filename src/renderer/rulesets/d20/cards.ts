import type { Card } from '../../../shared/views'
import { cardOf, table } from '../../state'

/** Those with a Sanity score who are still in the story, and `also` whoever is already chosen. */
export function mindedCards(also: string[] = []): Card[] {
  return table().cards.filter(
    ({ id, mind, presence }) => mind && (presence !== 'retired' || also.includes(id)),
  )
}

export function mindedAmong(who: string[]): string[] {
  return who.filter((id) => cardOf(id)?.mind)
}
