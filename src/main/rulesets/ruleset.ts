import type { RulesetId } from '../../shared/rulesets'
import type { CharacterIn, World } from '../engine/world'

/** All that main knows of a ruleset. `W` is the world as it sees it, with its own fields. */
export interface Ruleset<W extends World = World> {
  id: RulesetId
  /** Whether any of its state is on this character. */
  covers(character: CharacterIn<W>): boolean
}
