import { untrack } from 'svelte'
import type { Input } from '../../shared/api'
import type { LibraryPage } from '../../shared/api/library'
import type { System } from '../../shared/commands'
import { HORROR_KINDS, horrorCommand, suits, type Horror, type HorrorKind } from '../../shared/horror'
import { playHeld } from '../forecast/running'
import { chosen, hasTable, pushed, query, table, tell, threat, usesGauges, usesSanity } from '../state'
import type { Query } from '../state/query.svelte'

export const KIND_NAMES: Record<HorrorKind, { one: string; many: string }> = {
  creature: { one: 'Creature', many: 'Creatures' },
  shock: { one: 'Shock', many: 'Shocks' },
  tome: { one: 'Tome', many: 'Tomes' },
  spell: { one: 'Spell', many: 'Spells' },
  fudge: { one: 'Fudge horror', many: 'Fudge' },
}

/** What the open campaign really uses, which may be more than it was made for. */
export function systemInPlay(): System {
  if (!hasTable() || (usesSanity() && usesGauges())) return 'both'
  return usesSanity() ? 'd20' : 'fudge'
}

export function kindsInPlay(): HorrorKind[] {
  return HORROR_KINDS.filter((kind) => suits({ kind }, systemInPlay()))
}

/** A page of the library, kept in step with changes made in any window. */
export function listHorrors(input: () => Input<'library.list'>): Query<LibraryPage> {
  const page = query('library.list', () => ({ system: systemInPlay(), ...input() }))
  $effect(() => {
    if (pushed('library')) untrack(page.reload)
  })
  return page
}

export async function face(horror: Horror, who = chosen()): Promise<void> {
  const entry = await playHeld(horrorCommand(horror, who, table().gaugeKinds))
  if (entry !== undefined) await tell('forecast.met', { entry })
}

/** Has the cards show their odds against a horror, until the returned function is called. */
export function showOdds(horror: Horror): () => void {
  const command = horrorCommand(horror, chosen(), table().gaugeKinds)
  const before = untrack(() => threat.value)
  const shown =
    command.type === 'check' ? { loss: command.loss, creature: command.creature } : { oppose: command }
  threat.value = shown
  return () => {
    if (threat.value === shown) threat.value = before
  }
}
