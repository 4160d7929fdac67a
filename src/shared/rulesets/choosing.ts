import { z } from 'zod'
import { SHARED_RULESETS, type RulesetId } from '.'
import { list } from '../words'
import type { SharedRuleset } from './ruleset'

export type ListedRuleset = SharedRuleset & { id: RulesetId }

const ALL: readonly ListedRuleset[] = SHARED_RULESETS
export const RULESET_IDS = ALL.map(({ id }) => id)
export const DEFAULT_RULESET = SHARED_RULESETS[0].id

export const sharedRulesets = (ids: readonly string[] = RULESET_IDS): ListedRuleset[] =>
  ALL.filter(({ id }) => ids.includes(id))

/** Why these cannot share a campaign, if they cannot. */
export function rivalry(ids: readonly string[]): string | null {
  const rivals = sharedRulesets(ids).flatMap(({ keepsSanity, name }) => (keepsSanity ? name : []))
  return rivals.length > 1
    ? `${list(rivals)} each keep a Sanity score, and a campaign can use only one.`
    : null
}

export const chosenRulesets = z
  .array(z.enum(RULESET_IDS, { error: ({ input }) => `There is no ruleset called “${String(input)}”.` }))
  .min(1, 'A campaign needs a ruleset.')
  .max(RULESET_IDS.length, 'Name each ruleset once.')
  .superRefine((ids, context) => {
    const reason = rivalry(ids)
    if (reason) context.addIssue(reason)
  })
