import type { z } from 'zod'
import type { Request } from '../api/request'
import type { Effect, RollTable } from '../conditions'
import type { HorrorRules } from '../threat'
import type { HouseRule } from './house-rule'

export interface SheetField {
  schema: z.ZodType
  /** As a sentence names it. */
  label: string
  /** The log's words for a change to this field alone. */
  say?(value: unknown): string | null
}

/** What both sides know of a ruleset. */
export interface SharedRuleset {
  id: string
  name: string
  /** A sentence by which a GM knows their own game. */
  about: string
  /** The schemas of its commands. */
  commands: readonly z.ZodObject[]
  /** What it adds to a character's sheet, which is edited without setting off a rule. */
  sheet: Record<string, SheetField>
  /** What else is entered for a new character. Each is optional. */
  scores: z.ZodRawShape
  houseRules: Record<string, HouseRule>
  /** Its roll tables, and the effects that they give. */
  tables: Record<string, RollTable>
  effects: Record<string, Effect>
  /** What it stops the clock for, if it ever does: "a slide". */
  stopsClockFor?: string
  /** The kinds of search that its commands and events are filed under: names by id. Rulesets may share one. */
  searchKinds: Record<string, string>
  /** What players learn only once the GM reveals it. It opens a list on the display's screen. */
  secrets: string
  horrors: HorrorRules
  /** What its own screens ask of main. Its `handlers` there answer them. */
  requests: Record<string, Request>
  /** A campaign uses at most one ruleset that keeps a Sanity score. */
  keepsSanity: boolean
  /** How one that keeps none is offered alongside one that does. */
  withSanity?: { name: string; about: string }
}
