import { STANDARD_RULES, type HouseRules } from '../../shared/house-rules'
import { DEFAULT_RULESET, sharedRulesets, type ListedRuleset } from '../../shared/rulesets/choosing'
import { hasTable, table } from '../state'

/** The reference is written for the open campaign, or else for one that changes nothing. */
export const rules = (): HouseRules => (hasTable() ? table().rules : STANDARD_RULES)

/** Those in use, and those that any character can take up. */
export function covered(): ListedRuleset[] {
  const inUse = hasTable() ? table().rulesets : [DEFAULT_RULESET]
  return sharedRulesets().filter(({ id, keepsSanity }) => !keepsSanity || inUse.includes(id))
}

export const withSanity = (): boolean => covered().some(({ keepsSanity }) => keepsSanity)
