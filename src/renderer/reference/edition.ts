import { SvelteMap } from 'svelte/reactivity'
import type { RulesetId } from '../../shared/rulesets'
import { STANDARD_RULES, type HouseRules } from '../../shared/house-rules'
import { DEFAULT_RULESET, sharedRulesets, type ListedRuleset } from '../../shared/rulesets/choosing'
import { hasTable, table } from '../state'

/** Whose rules are being read while no campaign is open. */
export const browsing = new SvelteMap<'ruleset', RulesetId>()

/** The reference is written for the open campaign, or else for one that changes nothing. */
export const rules = (): HouseRules => (hasTable() ? table().rules : STANDARD_RULES)

/** Those in use, and those that any character can take up. */
export function covered(): ListedRuleset[] {
  const inUse = hasTable() ? table().rulesets : [browsing.get('ruleset') ?? DEFAULT_RULESET]
  return sharedRulesets().filter(({ id, keepsSanity }) => !keepsSanity || inUse.includes(id))
}

export const withSanity = (): boolean => covered().some(({ keepsSanity }) => keepsSanity)
