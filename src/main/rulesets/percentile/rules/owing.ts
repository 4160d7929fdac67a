import type { CommandOf } from '../../../../shared/commands'
import { likeness } from '../../../../shared/horror'
import { psycheOf, type Owed, type PercentileTurn } from '../state'

/** As many as a card has room for. */
const MOST_OWED = 3

const keyOf = (owed: Owed): string => (owed.type === 'percentile/check' ? likeness(owed) : owed.type)

function without(turn: PercentileTurn, who: string, one: Owed): Owed[] {
  return psycheOf(turn, who).owed.filter((other) => keyOf(other) !== keyOf(one))
}

/** Keeps what a bout stands in the way of, to be offered once it is over. */
export function owe(turn: PercentileTurn, who: string, one: Owed): void {
  turn.emit({ type: 'percentile/owed', who, owed: [...without(turn, who, one), one].slice(-MOST_OWED) })
}

export function repay(turn: PercentileTurn, who: string, one: Owed): void {
  const owed = without(turn, who, one)
  if (owed.length < psycheOf(turn, who).owed.length) turn.emit({ type: 'percentile/owed', who, owed })
}

export function letGo(turn: PercentileTurn, command: CommandOf<'percentile/let-go'>): void {
  for (const who of command.who)
    if (psycheOf(turn, who).owed.length > 0) turn.emit({ type: 'percentile/owed', who, owed: [] })
}
