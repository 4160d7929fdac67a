import type { Component } from 'svelte'
import type { NewCharacter } from '../../shared/commands'

export interface PreviewCellsProps {
  character: NewCharacter
  /** Where the character is in the command, which is how a refusal names their fields. */
  field: string
  /** Keeps what the GM types over what the file gave. */
  onchange(typed: Partial<NewCharacter>): void
}

/** A ruleset's part of the dialogs that import. */
export interface ImportUi {
  /** Rows that it would read, shown where the GM pastes. */
  examples: { party: string; horrors: string }
  /** Its columns in the preview of a party. */
  headings: string[]
  /** A `td` for each heading. */
  Cells: Component<PreviewCellsProps>
  /** What the GM should know before adding them all. */
  note?(party: NewCharacter[]): string
}
