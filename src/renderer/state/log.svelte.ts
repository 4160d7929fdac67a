import { foldRounds, rowOf } from '../../shared/rounds'
import type { PlayPush } from '../../shared/api/play'
import type { EntryView } from '../../shared/views'
import { ask, reported } from './ask.svelte'

const PAGE = 12

let entries = $state.raw<EntryView[]>([])
let complete = $state(false)
/** How many rows are kept: a page, and as many more as the GM has asked for. */
let depth = $state(PAGE)
let seen: { id: string; revision: number; cast: number } | null = null

const runs = $derived(foldRounds(entries))
const rows = $derived(runs.slice(0, depth).map(rowOf))

/** The end of the log, latest first. */
export const log = (): EntryView[] => rows
export const hasEarlier = (): boolean => !complete || runs.length > depth

export function showEarlier(): Promise<void> {
  depth += 2 * PAGE
  return fill()
}

async function fill(): Promise<void> {
  const asked = seen
  // The last row may be the start of a run, so one more is kept than is shown.
  if (!asked || complete || runs.length > depth) return
  const limit = depth + 1 - runs.length + (entries.at(-1)?.round ? PAGE : 0)
  const page = await ask('play.log', { before: entries.at(-1)?.id, limit })
  if (asked !== seen) return fill()
  if (!page.ok) return void reported(page)
  complete = page.value.length < limit
  merge(page.value, [])
  return fill()
}

function merge(put: EntryView[], drop: number[]): void {
  const gone = [...drop, ...put.map((entry) => entry.id)]
  const all = [...put, ...entries.filter((entry) => !gone.includes(entry.id))].sort((a, b) => b.id - a.id)
  entries = foldRounds(all)
    .slice(0, depth + 1)
    .flat()
  if (entries.length < all.length) complete = false
}

export function receiveLog({ table, log: { put, drop } }: PlayPush): void {
  // A push that skips revisions follows a lost connection or a restored backup.
  const missed = table?.revision !== (seen?.revision ?? 0) + 1
  const cast = table?.cards.length ?? 0
  // Deleting someone, or undoing that, changes what earlier entries say.
  const recast =
    cast !== seen?.cast && [...put, ...entries.slice(0, 1)].some(({ type }) => type === 'presence')
  if (missed || recast || table?.id !== seen?.id) {
    entries = []
    complete = false
    depth = PAGE
  }
  seen = table && { id: table.id, revision: table.revision, cast }
  const oldest = complete ? -Infinity : (entries.at(-1)?.id ?? Infinity)
  merge(
    put.filter((entry) => entry.id >= oldest),
    drop,
  )
  void fill()
}
