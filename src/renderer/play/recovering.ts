import type { Card } from '../../shared/views'
import { table } from '../state'

type Recovering = Card & { recoversAt: number }

/** Those whose madness will pass by itself, soonest first. */
export function recovering(): Recovering[] {
  const { cards, clock } = table()
  return cards
    .filter((card): card is Recovering => card.recoversAt !== null && card.recoversAt > clock)
    .sort((a, b) => a.recoversAt - b.recoversAt)
}
