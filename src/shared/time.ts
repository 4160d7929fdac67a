import { count } from './words'

/** Game time is whole seconds since midnight before the first day. */
export const ROUND = 6
export const MINUTE = 60
export const HOUR = 60 * MINUTE
export const DAY = 24 * HOUR

/** Any less time than this is told in rounds, and keeps a fight going. */
export const COUNTED_IN_ROUNDS = 2 * MINUTE

export function dayOf(clock: number): number {
  return Math.floor(clock / DAY) + 1
}

/** "21:40" */
export function timeOfDay(clock: number): string {
  const pad = (part: number): string => String(Math.floor(part)).padStart(2, '0')
  return `${pad((clock % DAY) / HOUR)}:${pad((clock % HOUR) / MINUTE)}`
}

const UNITS = [
  [DAY, 'day'],
  [HOUR, 'hour'],
  [MINUTE, 'minute'],
  [ROUND, 'round'],
  [1, 'second'],
] as const

/** "9 rounds", "2 days 2 hours": the largest unit and the next. Under two minutes a table counts in rounds. */
export function makeDuration(seconds: number): string {
  const units = UNITS.filter(([size]) => size <= seconds && (size < MINUTE || seconds >= COUNTED_IN_ROUNDS))
  const [first, second] = units
  if (!first) return 'no time'
  const rest = second ? Math.floor((seconds % first[0]) / second[0]) : 0
  const most = count(Math.floor(seconds / first[0]), first[1])
  return second && rest > 0 ? `${most} ${count(rest, second[1])}` : most
}
