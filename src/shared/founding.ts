import { z } from 'zod'
import { calendar } from './calendar'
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
  calendar: calendar.optional(),
})
export type Founding = z.input<typeof founding>
