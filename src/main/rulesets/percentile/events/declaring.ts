import { eventDeclarers } from '../../../engine/events'
import type { PercentileCharacter, PercentileWorld, Psyche } from '../state'

export const { characterEvent } = eventDeclarers<PercentileWorld>()

/** Applies an event to someone's percentile side. */
export function onPsyche<E>(
  change: (psyche: Psyche, event: E) => Partial<Psyche>,
): (character: PercentileCharacter, event: E) => Partial<PercentileCharacter> {
  return ({ percentile }, event) => ({
    percentile: percentile && { ...percentile, ...change(percentile, event) },
  })
}
