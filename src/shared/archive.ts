import { SHARED_RULESETS, type RulesetId } from './rulesets'
import type { EntryView } from './views'

const CORE_KINDS = { time: 'Time and sessions', records: 'Changes and corrections', noted: 'With a note' }

/** What the history can be narrowed to under some rulesets, or under any: each kind's name by its id. */
export function searchKinds(rulesets?: readonly RulesetId[]): Record<string, string> {
  const used = SHARED_RULESETS.filter(({ id }) => rulesets?.includes(id) ?? true)
  return Object.assign({}, ...used.map((ruleset) => ruleset.searchKinds), CORE_KINDS)
}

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

/** Made on first use, since loading the calendars would slow the launch. */
let dates: Intl.DateTimeFormat | undefined

/** "2 January 2027", "2–3 January 2027" */
export function makeDates(from: number, to = from): string {
  dates ??= new Intl.DateTimeFormat('en-GB', { dateStyle: 'long' })
  return dates.formatRange(from, Math.max(from, to))
}
