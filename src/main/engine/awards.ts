import { parseAward, type AwardPoints } from '../../shared/award'
import { makeSide } from '../../shared/loss'
import { rollSide } from './rolling'
import type { Turn } from './turn'

export function withNormalAward<C extends { points: AwardPoints }>(command: C): C {
  const { points } = command
  return typeof points === 'number' ? command : { ...command, points: makeSide(parseAward(points)) }
}

/** What an award comes to for one character, before their maximum is heeded. */
export function rollAward(turn: Turn, who: string, points: AwardPoints): number {
  return typeof points === 'number' ? points : rollSide(turn, who, parseAward(points), 'gain')
}
