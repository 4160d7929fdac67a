import { untrack } from 'svelte'
import type { Input } from '../../shared/api'
import type { LibraryPage } from '../../shared/api/library'
import { HORROR_KINDS, horrorCommand, horrorKinds, type Horror, type HorrorKind } from '../../shared/horror'
import { playHeld } from '../forecast/running'
import { chosen, hasTable, pushed, query, table, askOrComplain, threat } from '../state'
import type { Query } from '../state/query.svelte'
import { rulesets } from '../state/rulesets'

export function kindsInPlay(): HorrorKind[] {
  return hasTable() ? horrorKinds(rulesets()) : HORROR_KINDS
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
  const command = horrorCommand(horror, chosen(), rulesets(), table())
  const before = untrack(() => threat.value)
  const shown =
    command.type === 'check' ? { loss: command.loss, creature: command.creature } : { oppose: command }
  threat.value = shown
  return () => {
    if (threat.value === shown) threat.value = before
  }
}
