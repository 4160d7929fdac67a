import { refuse } from '../../shared/result'
import type { Turn } from './turn'
import type { Character } from './world'

/** Those of a group to whom an action applies. The rest are passed over; if that is everyone, it is refused. */
export function eligible(
  turn: Turn,
  who: string[],
  code: string,
  whyNot: (character: Character) => string | null,
): string[] {
  const reasons = who.map((id) => whyNot(turn.character(id)))
  const ids = who.filter((_, place) => reasons[place] === null)
  return ids.length > 0 ? ids : refuse(code, reasons.slice(0, 3).join(' '), 'who')
}
