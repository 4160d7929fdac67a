import { untrack } from 'svelte'
import type { Input } from '../../shared/api'
import type { LibraryPage } from '../../shared/api/library'
import { horrorCommand, horrorKinds, type Horror, type HorrorKind } from '../../shared/horror'
import { showThreat } from '../forecast/threat-odds.svelte'
import type { RulesetUi } from '../rulesets/ruleset'
import { chosen, hasTable, pushed, query, table } from '../state'
import type { Query } from '../state/query.svelte'
import { allRulesets, rulesets } from '../state/rulesets'

const inPlay = (): readonly RulesetUi[] => (hasTable() ? rulesets() : allRulesets())

export const kindsInPlay = (): HorrorKind[] => horrorKinds(inPlay())

/** The rulesets in play that can run a horror of this kind. */
export function rulesetsFor(kind: HorrorKind): RulesetUi[] {
  return inPlay().filter((ruleset) => horrorKinds([ruleset]).includes(kind))
}

/** A page of the library, kept in step with changes made in any window. */
export function listHorrors(input: () => Input<'library.list'>): Query<LibraryPage> {
  const page = query('library.list', () => ({ kinds: kindsInPlay(), ...input() }))
  $effect(() => {
    if (pushed('library')) untrack(page.reload)
  })
  return page
}

export function showOdds(horror: Horror): () => void {
  return showThreat(horrorCommand(horror, chosen(), rulesets(), table()))
}
