import type { CommandOf } from '../../shared/commands'
import { refuse } from '../../shared/result'
import { forgetCreatures } from '../rulesets/d20/rules/softening'
import { passTime } from '../rulesets/d20/rules/time'
import { mindsInStory } from '../rulesets/d20/state'
import type { Turn } from './turn'

/** Play is always in a session: if none is running, one begins. */
export function enterSession(turn: Turn, after = 0): void {
  if (after > 0) passTime(turn, after)
  const { session } = turn.world
  if (session.open) return
  turn.emit({ type: 'session-began', number: session.number + 1 })
  for (const { id } of mindsInStory(turn.world)) forgetCreatures(turn, id)
}

export function leaveSession(turn: Turn): void {
  const { number, open } = turn.world.session
  if (open) turn.emit({ type: 'session-ended', number })
}

export function startSession(turn: Turn, { after }: CommandOf<'start-session'>): void {
  leaveSession(turn)
  enterSession(turn, after)
}

export function endSession(turn: Turn): void {
  if (!turn.world.session.open) refuse('no-session', 'No session is running.')
  leaveSession(turn)
}
