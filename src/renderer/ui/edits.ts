import { untrack } from 'svelte'
import type { Attachment } from 'svelte/attachments'

/** Has the enclosing form take a change made by a button or a drop as typing, which clears its last refusal. */
export function countsAsTyping(value: () => unknown): Attachment {
  return (element) => {
    value()
    untrack(() => element.parentElement?.dispatchEvent(new Event('input', { bubbles: true })))
  }
}
