import { parseStatBlock, type StatBlock } from '../../shared/stat-block'

export type Pasted = StatBlock & { text: string }

/** Takes over a paste of several lines. A text field would run them together, and lose the one labelled as the loss. */
export function pastedStatBlock(event: ClipboardEvent): Pasted | null {
  const text = event.clipboardData?.getData('text/plain').trim() ?? ''
  if (!/[\r\n]/.test(text)) return null
  event.preventDefault()
  return { ...parseStatBlock(text), text }
}
