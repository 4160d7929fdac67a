import type { Turn } from '../../../engine/turn'
import { mindsInStory, type Mind } from '../state'
import { sufferEpisode } from './episode'
import { endInsanities } from './insanity'
import { subtract } from './points'
import { overrule } from './softening'
import { isSliding } from './thresholds'

/** When an insanity or a spell on this character next ends. */
export function nextEnding(mind: Mind): number {
  const wards = Math.min(mind.calm ?? Infinity, mind.blank ?? Infinity)
  return mind.insanities.reduce((first, { endsAt }) => Math.min(first, endsAt ?? Infinity), wards)
}

function nextDue(mind: Mind): number {
  return Math.min(nextEnding(mind), (mind.blank === null ? mind.nextBeat : null) ?? Infinity)
}

/**
 * Steps from one due moment to the next, so the cost follows what happens, not how long it takes.
 * Tells whether the clock stopped because a slide began or resumed.
 */
export function runClock(turn: Turn, until: number): boolean {
  for (;;) {
    const minded = mindsInStory(turn.world)
    const moment = minded.reduce((first, { mind }) => Math.min(first, nextDue(mind)), Infinity)
    turn.moveClockTo(Math.min(moment, until))
    if (moment > until) return false
    const slides = minded.filter(({ mind }) => nextDue(mind) === moment).map(({ id }) => settle(turn, id))
    if (slides.includes(true)) return true
  }
}

export function passTime(turn: Turn, seconds: number): void {
  const start = turn.world.clock
  const stopped = runClock(turn, start + seconds)
  turn.emit({ type: 'time-passed', seconds: turn.world.clock - start, stopped })
}

/** Does what is due now for one character, endings first. Tells whether their slide began or resumed. */
function settle(turn: Turn, who: string): boolean {
  const now = turn.world.clock
  const { mind } = turn.minded(who)
  endInsanities(turn, who, 'time', ({ endsAt }) => endsAt === now)
  if (mind.calm === now) turn.emit({ type: 'ward-ended', who, ward: 'calm' })

  if (mind.blank === now) {
    turn.emit({ type: 'ward-ended', who, ward: 'blank' })
    if (isSliding(mind)) turn.emit({ type: 'slide-began', who })
    const held = mind.held > 0 ? overrule(turn, who, mind.held) : 0
    if (held > 0) sufferEpisode(turn, who, held, 'held')
    return isSliding(turn.minded(who).mind)
  }
  if (mind.blank === null && mind.nextBeat === now) subtract(turn, who, 1, 'slide')
  return false
}
