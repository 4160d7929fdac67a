import type { EntryView } from './views'
import { count } from './words'

/** A longer run takes a second row, so that a page of the log stays small. */
const LONGEST_RUN = 50

/** The log's rows, latest first. Rounds in which nothing happened fold into the round that follows them. */
export function foldRounds(entries: readonly EntryView[]): EntryView[][] {
  const rows: EntryView[][] = []
  for (const entry of entries) {
    const run = rows.at(-1) ?? []
    const quiet = entry.round && entry.lines.length === 0 && entry.notes === ''
    const continues = run[0]?.round && run[0].session === entry.session && run.length < LONGEST_RUN
    if (quiet && continues) run.push(entry)
    else rows.push([entry])
  }
  return rows
}

/** A row is its latest entry, under the title of the whole run. */
export function rowOf(run: EntryView[]): EntryView {
  const latest = run[0] as EntryView
  return run.length > 1 ? { ...latest, title: `${count(run.length, 'round')} later` } : latest
}
