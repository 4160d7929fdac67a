import type { RulesetId } from '../../shared/rulesets'
import { DEFAULT_RULESET, sharedRulesets } from '../../shared/rulesets/choosing'
import { list } from '../../shared/words'

export interface Choice {
  name: string
  about: string
  rulesets: RulesetId[]
}

export const SANITY_RULESETS = sharedRulesets().filter(({ keepsSanity }) => keepsSanity)

export const sanityAmong = (ids: readonly RulesetId[]): RulesetId =>
  SANITY_RULESETS.find(({ id }) => ids.includes(id))?.id ?? DEFAULT_RULESET

/** Each ruleset alone, then each that can be added to a Sanity score: the one that is chosen already. */
export function choicesFrom(chosen: readonly RulesetId[]): Choice[] {
  const all = sharedRulesets()
  return [
    ...all.map(({ id, name, about }) => ({ name, about, rulesets: [id] })),
    ...all.flatMap(({ id, withSanity }) =>
      withSanity ? { ...withSanity, rulesets: [sanityAmong(chosen), id] } : [],
    ),
  ]
}

export const choiceOf = (chosen: readonly RulesetId[]): Choice | undefined =>
  choicesFrom(chosen).findLast(({ rulesets }) => rulesets.every((id) => chosen.includes(id)))

export function nameOfRulesets(chosen: readonly RulesetId[]): string {
  return list(sharedRulesets(chosen).map(({ name }) => name))
}
