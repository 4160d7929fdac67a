import { untrack } from 'svelte'
import type { Refusal } from '../../shared/result'
import type { EntryView } from '../../shared/views'
import { ask, table } from '../state'
import type { Filter } from './place.svelte'

export const PAGE = 30

export interface Finding {
  /** The last page stays until the next is whole. */
  readonly entries: EntryView[] | undefined
  readonly more: boolean
  /** From 0 to 1 while a search takes more than one slice, else null. */
  readonly progress: number | null
  readonly refusal: Refusal | null
}

/** Keeps one page of the history fresh, asking slice after slice until it is full. */
export function finding(asked: () => Filter & { before: number | undefined }): Finding {
  let found = $state.raw<EntryView[]>()
  let progress = $state<number | null>(null)
  let refusal = $state.raw<Refusal | null>(null)
  const revision = $derived(table().revision)

  $effect(() => {
    void revision
    const { text, who, kind, session, before } = asked()
    const filter = { text, who: who || undefined, kind: kind || undefined, session: session || undefined }
    let stale = false

    async function fill(page: EntryView[], before?: number): Promise<void> {
      const answer = await ask('history.search', { ...filter, before, limit: PAGE + 1 - page.length })
      if (stale) return
      const slice = answer.ok ? answer.value : { entries: [], next: null, progress: 1 }
      const entries = [...page, ...slice.entries]
      refusal = answer.ok ? null : answer.refusal
      if (slice.next === null || entries.length > PAGE) return void ([found, progress] = [entries, null])
      progress = slice.progress
      return fill(entries, slice.next)
    }

    void untrack(() => fill([], before))
    return () => (stale = true)
  })

  return {
    get entries() {
      return found?.slice(0, PAGE)
    },
    get more() {
      return (found?.length ?? 0) > PAGE
    },
    get progress() {
      return progress
    },
    get refusal() {
      return refusal
    },
  }
}
