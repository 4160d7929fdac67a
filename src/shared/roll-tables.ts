import { lookUp } from './collections'
import type { Effect, RollTable } from './conditions'
import { refuse } from './result'
import { merged } from './rulesets'

export const EFFECTS: Record<string, Effect> = merged('effects')
export const ROLL_TABLES: Record<string, RollTable> = merged('tables')

export function effectOf(id: string): Effect {
  return lookUp(EFFECTS, id) ?? refuse('unknown-effect', `No table has the result “${id}”.`, 'effect')
}

/** The ruleset's own effect that a result stands for. A rule that gives a row a consequence compares this. */
export function countsAs(effect: string): string | null {
  return lookUp(EFFECTS, effect) ? effect : null
}

export function tableOf(name: string): RollTable {
  return lookUp(ROLL_TABLES, name) ?? refuse('unknown-table', `There is no table called “${name}”.`, 'table')
}

export function effectsIn(table: string): string[] {
  return tableOf(table).rows.flatMap(([, result]) => (typeof result === 'string' ? result : []))
}

/** A table, and those that it can send the roller on to. */
export function tablesFrom(table: string): string[] {
  const onward = tableOf(table).rows.flatMap(([, result]) => (typeof result === 'string' ? [] : result.table))
  return [table, ...onward]
}
