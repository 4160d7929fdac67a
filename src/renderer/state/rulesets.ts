import type { Card } from '../../shared/views'
import type { RulesetUi } from '../rulesets/ruleset'
import { hasTable, table } from './table.svelte'

let all: readonly RulesetUi[] = []

/** The window's entry hands over the list, so that nothing which a ruleset imports has to import it back. */
export function provideRulesets(rulesets: readonly RulesetUi[]): void {
  all = rulesets
}

export const allRulesets = (): readonly RulesetUi[] => all

/** Those of the open campaign. */
export const rulesets = (): RulesetUi[] => all.filter(({ id }) => hasTable() && table().rulesets.includes(id))

/** A word for a danger to the character that cannot wait. */
export function alarmOf(card: Card): string | undefined {
  return rulesets().flatMap(({ play }) => play.alarm?.(card) ?? [])[0]
}
