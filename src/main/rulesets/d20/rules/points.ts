import type { EventOf } from '../events'
import { minded, type D20Character, type D20Turn, type SanitySource } from '../state'
import { beginInsanity } from './insanity'
import { isSliding, maximumSanity, noReturn, suffers } from './thresholds'

export function setSanity(
  turn: D20Turn,
  who: string,
  sanity: number,
  by: SanitySource,
  flags: Pick<EventOf<'sanity-changed'>, 'tallied' | 'derived'> = {},
): void {
  const change = sanity - minded(turn, who).mind.sanity
  if (change !== 0) turn.emit({ type: 'sanity-changed', who, by, change, sanity, ...flags })
}

/** Takes points, and tells whether the character is still this side of the point of no return. */
export function subtract(
  turn: D20Turn,
  who: string,
  points: number,
  by: SanitySource,
  tallied = false,
): boolean {
  const { mind } = minded(turn, who)
  const floor = noReturn(mind.scores, turn.world.rules)
  const flags = tallied ? { tallied } : {}
  if (mind.sanity - points > floor) {
    setSanity(turn, who, mind.sanity - points, by, flags)
    return true
  }
  if (turn.vetoes(who, 'permanent')) {
    setSanity(turn, who, Math.min(mind.sanity, floor + 1), by, flags)
    turn.emit({ type: 'vetoed', who, insanity: 'permanent' })
    return true
  }
  // A change of house rule can leave someone past the point already, and a loss must not lift them to it.
  setSanity(turn, who, Math.min(floor, mind.sanity), by)
  beginInsanity(turn, who, 'permanent')
  return false
}

export function slideIfFallen(turn: D20Turn, who: string): void {
  const { mind } = minded(turn, who)
  if (mind.sanity <= 0 && !isSliding(mind)) turn.emit({ type: 'slide-began', who })
}

/** A fall that causes no shock and is not tallied. */
export function fall(turn: D20Turn, who: string, points: number, by: SanitySource): void {
  if (subtract(turn, who, points, by)) slideIfFallen(turn, who)
}

export function stopSlide(turn: D20Turn, who: string): void {
  if (isSliding(minded(turn, who).mind)) turn.emit({ type: 'slide-stopped', who })
}

/** Never lowers Sanity, and never passes the maximum. Any real gain stops the slide. */
export function raiseTo(turn: D20Turn, who: string, sanity: number, by: SanitySource): void {
  const { mind } = minded(turn, who)
  const capped = Math.min(sanity, maximumSanity(mind.scores))
  if (capped <= mind.sanity) return
  setSanity(turn, who, capped, by)
  stopSlide(turn, who)
}

export function gain(turn: D20Turn, who: string, points: number, by: SanitySource): void {
  raiseTo(turn, who, minded(turn, who).mind.sanity + points, by)
}

export function stabilise(turn: D20Turn, who: string, by: SanitySource): void {
  raiseTo(turn, who, 0, by)
  stopSlide(turn, who)
}

/** Why no ordinary help can reach a character, or null if it can. */
export function beyondHelp({ name, mind }: D20Character): string | null {
  if (!mind) return `${name} has no Sanity score.`
  return suffers(mind, 'permanent') ? `${name} is permanently insane, and beyond that help.` : null
}
