import { askOrComplain } from '../state/ask.svelte'
import { dismiss, toast, type Toast } from '../state/notices.svelte'

/** Only the last step is told, since an earlier one may no longer be true. */
let told: Toast | undefined

async function step(request: 'play.undo' | 'play.redo', done: string): Promise<void> {
  const result = await askOrComplain(request, {})
  if (!result.ok) return
  if (told) dismiss(told)
  told = toast(`${done}: ${result.value}`)
}

export const undo = (): Promise<void> => step('play.undo', 'Undone')
export const redo = (): Promise<void> => step('play.redo', 'Redone')
