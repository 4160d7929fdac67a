import type { RulesetId } from '../../shared/rulesets'

/** All that the GM's window knows of a ruleset. */
export interface RulesetUi {
  id: RulesetId
}
