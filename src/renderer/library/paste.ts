import { parseStatBlock, type StatBlock } from '../../shared/stat-block'
import { rulesetsFor } from './horrors.svelte'

export interface Pasted extends StatBlock {
  text: string
  /** The loss that a ruleset suggests where the block gives none, and what it goes by. */
  suggested?: string
  suggestedBy?: string
}

/** Takes over a paste of several lines. A text field would run them together, and lose the one labelled as the loss. */
export function pastedStatBlock(event: ClipboardEvent): Pasted | null {
  const text = event.clipboardData?.getData('text/plain').trim() ?? ''
  if (!/[\r\n]/.test(text)) return null
  event.preventDefault()
  const block = parseStatBlock(text)
  const [suggestion] = block.givesLoss
    ? []
    : rulesetsFor('creature').flatMap(({ horrors }) => horrors.suggestLoss?.(block) ?? [])
  return { ...block, text, suggested: suggestion?.loss, suggestedBy: suggestion?.by }
}
