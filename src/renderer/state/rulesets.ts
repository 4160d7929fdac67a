import type { RulesetUi } from '../rulesets/ruleset'
import { table } from './table.svelte'

let all: readonly RulesetUi[] = []

/** The window's entry hands over the list, so that nothing which a ruleset imports has to import it back. */
export function provideRulesets(rulesets: readonly RulesetUi[]): void {
  all = rulesets
}

export const allRulesets = (): readonly RulesetUi[] => all

/** Those of the open campaign. */
export const rulesets = (): RulesetUi[] => all.filter(({ id }) => table().rulesets.includes(id))
