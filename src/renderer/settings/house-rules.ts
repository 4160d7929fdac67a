import type { HouseRuleName } from '../../shared/house-rules'
import { SHARED_RULESETS } from '../../shared/rulesets'
import type { HouseRule } from '../../shared/rulesets/house-rule'

/** The house rules of the systems that are in use. */
export function houseRulesFor(uses: Record<'d20' | 'fudge', boolean>): HouseRuleName[] {
  return SHARED_RULESETS.filter(({ id }) => uses[id === 'd20' ? id : 'fudge']).flatMap(
    ({ houseRules }) => Object.keys(houseRules) as HouseRuleName[],
  )
}

/** A value of a house rule, in words. */
export function wordFor({ options }: HouseRule, value: unknown): string {
  if (typeof value === 'boolean') return value ? 'On' : 'Off'
  return options?.[String(value)] ?? String(value)
}
