import { DAY, HOUR } from '../../shared/time'
import type { SessionView } from '../../shared/views'

/** The usual answers to "How much time has passed?" */
export const GAPS = [
  { label: 'None', value: 0 },
  { label: 'A night', value: 8 * HOUR },
  { label: 'A day', value: DAY },
  { label: 'A week', value: 7 * DAY },
]

export function isRunning({ runsUntil }: SessionView, now = Date.now()): boolean {
  return runsUntil !== null && now < runsUntil
}
