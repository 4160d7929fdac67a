import { SvelteSet } from 'svelte/reactivity'
import { here, party } from './table.svelte'

export const selection = new SvelteSet<string>()

const members = $derived(here().map((card) => card.id))
const picked = $derived(members.filter((id) => selection.has(id)))

// Someone who leaves the party does not come back selected.
$effect.root(() => {
  $effect(() => selection.forEach((id) => members.includes(id) || selection.delete(id)))
})

/** Those here who are selected. */
export const selected = (): string[] => picked

/** Whom an action is for: the selected, or else the whole party. */
export const chosen = (): string[] => (picked.length > 0 ? picked : party().map((card) => card.id))

export function toggleSelected(id: string): void {
  if (!selection.delete(id)) selection.add(id)
}
