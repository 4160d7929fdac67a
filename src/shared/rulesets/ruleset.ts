import type { HorrorRules } from '../threat'

/** What both sides know of a ruleset. */
export interface SharedRuleset {
  id: string
  name: string
  /** A sentence by which a GM knows their own game. */
  about: string
  horrors: HorrorRules
}
