import type { HouseRuleName } from '../../shared/house-rules'
import type { HouseRule } from '../../shared/rulesets/house-rule'
import type { SharedRuleset } from '../../shared/rulesets/ruleset'

export function houseRulesFor(rulesets: SharedRuleset[]): HouseRuleName[] {
  return [...new Set(rulesets.flatMap(({ houseRules }) => Object.keys(houseRules)))] as HouseRuleName[]
}

/** A value of a house rule, in words. */
export function wordFor({ options }: HouseRule, value: unknown): string {
  if (typeof value === 'boolean') return value ? 'On' : 'Off'
  return options?.[String(value)] ?? String(value)
}
