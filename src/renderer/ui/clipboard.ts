import { complain, toast } from '../state/notices.svelte'

/** Says whether it worked, to the GM and to the caller. */
export async function copyText(text: string, done = 'Copied.'): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text)
  } catch {
    complain('It could not be copied. Select the text, and copy it with the keyboard.')
    return false
  }
  toast(done)
  return true
}
