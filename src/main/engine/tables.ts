import type { CommandOf } from '../../shared/commands'
import { definedIn } from '../../shared/collections'
import type { DraftRow } from '../../shared/own-tables'
import { refuse } from '../../shared/result'
import { effectsIn, isVeiled, makeEffect, ROLL_TABLES, tableOf } from '../../shared/roll-tables'
import { tableFromDraft } from '../../shared/table-drafts'
import type { Turn } from './turn'
import type { World } from './world'

export function setTable(turn: Turn, { table, draft }: CommandOf<'set-table'>): void {
  const { dice, rows } = tableOf(table, {})
  const own = draft && tableFromDraft(table, draft)
  const standard = JSON.stringify(own) === JSON.stringify({ dice, rows })
  turn.emit({ type: 'table-changed', table, own: standard ? null : own })
  keepVeils(turn, draft?.rows ?? [])
  requireUnveiled(turn.world, table)
}

/** A row of the GM's own is veiled by its name, so one that is renamed needs a new veil. */
function keepVeils(turn: Turn, rows: DraftRow[]): void {
  const { veiled } = turn.world.rules
  const covered = (name: string): boolean => isVeiled(makeEffect({ name }), veiled)
  const added = rows
    .filter(({ was, name, like }) => was && covered(was) && !covered(name) && !veiled.includes(like))
    .map(({ name }) => makeEffect({ name }))
  if (added.length > 0) turn.emit({ type: 'rules-changed', rules: { veiled: [...veiled, ...added] } })
}

export function setHouseRules(turn: Turn, { rules }: CommandOf<'house-rules'>): void {
  turn.emit({ type: 'rules-changed', rules: definedIn(rules) })
  for (const table of Object.keys(ROLL_TABLES)) requireUnveiled(turn.world, table, 'rules.veiled')
}

/** Otherwise a roll on it would never end. */
export function requireUnveiled({ tables, rules }: World, table: string, field?: string): void {
  if (effectsIn(table, tables).every((effect) => isVeiled(effect, rules.veiled)))
    refuse('all-veiled', 'Each table needs at least one result that is not veiled.', field)
}
