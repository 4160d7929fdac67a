import type { EntryView } from './views'

/** What the history can be narrowed to, and the rules that each belongs to. */
export const KINDS = {
  checks: { name: 'Sanity checks', system: 'd20' },
  insanity: { name: 'Insanities', system: 'both' },
  recovery: { name: 'Recovery', system: 'both' },
  spells: { name: 'Spells', system: 'd20' },
  gauges: { name: 'Gauges', system: 'fudge' },
  time: { name: 'Time and sessions', system: 'both' },
  records: { name: 'Changes and corrections', system: 'both' },
  noted: { name: 'With a note', system: 'both' },
} as const
export type Kind = keyof typeof KINDS

/** One slice of a search, latest first. */
export interface Findings {
  entries: EntryView[]
  /** The `before` that goes on from here; null at the beginning of the history. */
  next: number | null
  /** How much of the history has been read, from 0 to 1. */
  progress: number
}

export interface PastSession {
  number: number
  title: string
  notes: string
  /** "2 January 2027" */
  realDates: string
  /** "Day 1, 17:00 to Day 2, 01:10" */
  gameDates: string
}

const DATE = new Intl.DateTimeFormat('en-GB', { dateStyle: 'long' })

/** "2 January 2027", "2–3 January 2027" */
export function makeDates(from: number, to = from): string {
  return DATE.formatRange(from, Math.max(from, to))
}
