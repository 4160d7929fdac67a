import { untrack } from 'svelte'
import type { Input } from '../../shared/api'
import type { LibraryPage } from '../../shared/api/library'
import { horrorCommand, horrorKinds, type Horror, type HorrorKind } from '../../shared/horror'
import { playHeld } from '../play/check-bars.svelte'
import type { RulesetUi } from '../rulesets/ruleset'
import { askOrComplain, chosen, hasTable, pushed, query, table, threat } from '../state'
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

export async function face(horror: Horror, who = chosen()): Promise<void> {
  const entry = await playHeld(horrorCommand(horror, who, rulesets(), table()))
  if (entry !== undefined) await askOrComplain('forecast.met', { entry })
}

/** Has the cards show their odds against a horror, until the returned function is called. */
export function showOdds(horror: Horror): () => void {
  const shown = horrorCommand(horror, chosen(), rulesets(), table())
  const before = untrack(() => threat.value)
  threat.value = shown
  return () => {
    if (threat.value === shown) threat.value = before
  }
}
