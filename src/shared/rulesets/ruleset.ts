import type { HorrorRules } from '../threat'

/** What both sides know of a ruleset. */
export interface SharedRuleset {
  id: string
  name: string
  /** A sentence by which a GM knows their own game. */
  about: string
  horrors: HorrorRules
  /** A campaign uses at most one ruleset that keeps a Sanity score. */
  keepsSanity: boolean
  /** How one that keeps none is offered alongside one that does. */
  withSanity?: { name: string; about: string }
}
