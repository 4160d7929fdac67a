import { eventDeclarers } from '../../../engine/events'
import type { D20Character, D20World, Mind } from '../state'

export const { characterEvent, worldEvent } = eventDeclarers<D20World>()

/** Applies an event to someone's Sanity side. */
export function onMind<E>(
  change: (mind: Mind, event: E) => Partial<Mind>,
): (character: D20Character, event: E) => Partial<D20Character> {
  return ({ mind }, event) => ({ mind: mind && { ...mind, ...change(mind, event) } })
}
