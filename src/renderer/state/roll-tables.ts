import type { OwnTables } from '../../shared/own-tables'
import { effectsIn, isVeiled } from '../../shared/roll-tables'
import { pushed } from './pushes.svelte'
import { table } from './table.svelte'

/** The open campaign's own roll tables. */
export const ownTables = (): OwnTables => pushed('tables')?.tables ?? {}

/** What the GM may choose from a table. One that is veiled, or no longer on it, is offered only if it is `present`. */
export function offeredEffects(name: string, present?: string | null): string[] {
  const offered = effectsIn(name, ownTables()).filter((effect) => !isVeiled(effect, table().rules.veiled))
  return present && !offered.includes(present) ? [present, ...offered] : offered
}
