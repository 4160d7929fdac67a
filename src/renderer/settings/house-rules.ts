import { HOUSE_RULE_NAMES, HOUSE_RULES, type HouseRule, type HouseRuleName } from '../../shared/house-rules'

/** The house rules of the systems that are in use. */
export function houseRulesFor(uses: Record<HouseRule['system'], boolean>): HouseRuleName[] {
  return HOUSE_RULE_NAMES.filter((name) => uses[HOUSE_RULES[name].system])
}

/** A value of a house rule, in words. */
export function wordFor({ options }: HouseRule, value: unknown): string {
  if (typeof value === 'boolean') return value ? 'On' : 'Off'
  return options?.[String(value)] ?? String(value)
}
