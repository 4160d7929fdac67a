import type { CommandOf } from '../../shared/commands'
import { inStory } from '../../shared/party'
import { refuse } from '../../shared/result'
import { callRoll } from './party'
import type { Turn } from './turn'

/**
 * Steps from one due moment to the next, so the cost follows what happens, not how long it takes.
 * Tells whether a ruleset stopped the clock early.
 */
export function runClock(turn: Turn, until: number): boolean {
  const clocks = turn.rulebook.rulesets.flatMap(({ clock }) => clock ?? [])
  for (;;) {
    const timers = turn.world.party
      .filter(inStory)
      .flatMap((character) =>
        clocks.map((clock) => ({ clock, who: character.id, at: clock.nextDue(character) })),
      )
    const moment = Math.min(...timers.map(({ at }) => at))
    turn.moveClockTo(Math.min(moment, until))
    if (moment > until) return false
    const stops = timers.filter(({ at }) => at === moment).map(({ clock, who }) => clock.settle(turn, who))
    if (stops.includes(true)) return true
  }
}

export function passTime(turn: Turn, seconds: number): void {
  const start = turn.world.clock
  const stopped = runClock(turn, start + seconds)
  turn.emit({ type: 'time-passed', seconds: turn.world.clock - start, stopped })
}

/** Play is always in a session: if none is running, one begins. */
export function enterSession(turn: Turn, after = 0): void {
  if (after > 0) passTime(turn, after)
  const { session } = turn.world
  if (session.open) return
  turn.emit({ type: 'session-began', number: session.number + 1 })
  for (const rules of turn.rulebook.rulesets) rules.sessionBegan?.(turn)
}

export function leaveSession(turn: Turn): void {
  const { number, open } = turn.world.session
  if (open) turn.emit({ type: 'session-ended', number })
}

export function startSession(turn: Turn, { after, back, away }: CommandOf<'start-session'>): void {
  leaveSession(turn)
  if (after > 0) passTime(turn, after)
  callRoll(turn, back, away)
  enterSession(turn)
}

export function endSession(turn: Turn): void {
  if (!turn.world.session.open) refuse('no-session', 'No session is running.')
  leaveSession(turn)
}
