import type { Component } from 'svelte'
import type { HorrorDraft, HorrorKind } from '../../shared/horror'
import type { StatBlock } from '../../shared/stat-block'

/** A ruleset's part of the library. */
export interface HorrorUi {
  /** Its fields in the horror's dialog, after the name, the kind and any loss. */
  Fields: Component<HorrorFieldsProps<never>, object, 'horror'>
  /** What its fields hold in a new horror. */
  blank: object
  /** Those that follow the kind, each time that one is chosen. */
  forKind?(kind: HorrorKind): object
  /** What a row of the library says after the threat. */
  remarks?(horror: HorrorDraft): string[]
  /** A loss for a pasted stat block that gives none, and what it goes by: "its size and type". */
  suggestLoss?(block: StatBlock): { loss: string; by: string } | null
}

export interface HorrorFieldsProps<Horror> {
  horror: Horror
  /** The stat block last pasted into the dialog. */
  block: (StatBlock & { text: string }) | null
  /** Sets the loss, and the name unless the GM has typed one. */
  onsuggest(name: string, loss: string): void
}
