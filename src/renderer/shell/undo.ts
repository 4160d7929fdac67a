import { tell } from '../state/ask.svelte'
import { toast } from '../state/notices.svelte'

export async function undo(): Promise<void> {
  const result = await tell('play.undo', {})
  if (result.ok) toast(`Undone: ${result.value}`)
}

export async function redo(): Promise<void> {
  const result = await tell('play.redo', {})
  if (result.ok) toast(`Redone: ${result.value}`)
}
