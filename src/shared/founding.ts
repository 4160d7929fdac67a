import { z } from 'zod'
import { party } from './commands'
import { required } from './fields'
import { houseRules } from './house-rules'
import { chosenRulesets, DEFAULT_RULESET } from './rulesets/choosing'

/** What a new campaign begins with. */
export const founding = z.object({
  name: required('The campaign’s name'),
  rulesets: chosenRulesets.default([DEFAULT_RULESET]),
  rules: houseRules.partial().default({}),
  party: party.default([]),
})
export type Founding = z.input<typeof founding>

export const systemOf = (ids: readonly string[]): 'd20' | 'fudge' | 'both' =>
  ids.length > 1 ? 'both' : ids[0] === 'gauges' ? 'fudge' : 'd20'
