import type { PlayPush } from '../../shared/api/play'
import type { EntryView } from '../../shared/views'
import { ask, reported } from './ask.svelte'

const PAGE = 12

let entries = $state.raw<EntryView[]>([])
let complete = $state(false)
/** How many entries are kept: a page, and as many more as the GM has asked for. */
let depth = PAGE
let seen: { id: string; revision: number } | null = null

/** The end of the log, latest first. */
export const log = (): EntryView[] => entries
export const hasEarlier = (): boolean => !complete

export function showEarlier(): Promise<void> {
  depth += 2 * PAGE
  return fill()
}

async function fill(): Promise<void> {
  const asked = seen
  const limit = depth - entries.length
  if (!asked || complete || limit <= 0) return
  const page = await ask('play.log', { before: entries.at(-1)?.id, limit })
  if (asked !== seen) return fill()
  if (!page.ok) return void reported(page)
  complete = page.value.length < limit
  merge(page.value, [])
}

function merge(put: EntryView[], drop: number[]): void {
  const gone = [...drop, ...put.map((entry) => entry.id)]
  const all = [...put, ...entries.filter((entry) => !gone.includes(entry.id))].sort((a, b) => b.id - a.id)
  if (all.length > depth) complete = false
  entries = all.slice(0, depth)
}

export function receiveLog({ table, log: { put, drop } }: PlayPush): void {
  // A push that skips revisions follows a lost connection or a restored backup.
  const missed = table?.revision !== (seen?.revision ?? 0) + 1
  if (missed || table?.id !== seen?.id) {
    entries = []
    complete = false
    depth = PAGE
  }
  seen = table && { id: table.id, revision: table.revision }
  const oldest = complete ? -Infinity : (entries.at(-1)?.id ?? Infinity)
  merge(
    put.filter((entry) => entry.id >= oldest),
    drop,
  )
  void fill()
}
