import type { Component } from 'svelte'
import type { RulesetId } from '../../shared/rulesets'
import type { Card } from '../../shared/views'
import type { ImportUi } from '../exchange/import-ui'
import type { PlannerUi } from '../forecast/planner-ui'
import type { HorrorUi } from '../library/horror-ui'
import type { PlayUi } from '../play/play-ui'
import type { Reference } from '../reference/contents'

/** All that the GM's window knows of a ruleset. */
export interface RulesetUi {
  id: RulesetId
  play: PlayUi
  /** How someone stands, in a few words for the archive: "Sanity 41 of 70". */
  standing(card: Card): string[]
  horrors: HorrorUi
  importing: ImportUi
  planner: PlannerUi<never, never>
  reference(): Promise<{ default: Reference }>
  /** A section of its own in Settings. */
  settings?: { title: string; load(): Promise<{ default: Component }> }
}
