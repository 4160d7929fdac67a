import { lookUp } from './collections'
import type { Effect, RollTable, TableRow } from './conditions'
import { ownEffect, type OwnEffect, type OwnTables } from './own-tables'
import { refuse } from './result'
import { merged } from './rulesets'
import { sameName } from './words'

export const EFFECTS: Record<string, Effect> = merged('effects')
export const ROLL_TABLES: Record<string, RollTable> = merged('tables')

/** A row of the GM's own is stored as its words, so history keeps what was rolled whatever becomes of the table. */
export const makeEffect = (own: OwnEffect): string => JSON.stringify(own)

function parseEffect(effect: string): OwnEffect {
  try {
    return ownEffect.parse(JSON.parse(effect))
  } catch {
    return refuse('unknown-effect', `No table has the result “${effect}”.`, 'effect')
  }
}

/** `effect` is the id of a ruleset's effect, or a row of the GM's own. */
export function effectOf(effect: string): Effect {
  const standard = lookUp(EFFECTS, effect)
  if (standard) return standard
  const { like = '', meaning = '', ...own } = parseEffect(effect)
  const model = lookUp(EFFECTS, like)
  return { ...own, meaning, does: model?.name === own.name ? model.does : `succumbs to “${own.name}”` }
}

/** The ruleset's own effect that a result stands for. A rule that gives a row a consequence compares this. */
export function countsAs(effect: string): string | null {
  return lookUp(EFFECTS, effect) ? effect : (parseEffect(effect).like ?? null)
}

/** `own` is a world's `tables`. With `{}` it is the ruleset's table. */
export function tableOf(name: string, own: OwnTables): RollTable {
  const standard =
    lookUp(ROLL_TABLES, name) ?? refuse('unknown-table', `There is no table called “${name}”.`, 'table')
  return { ...standard, ...own[name] }
}

export function effectsIn(table: string, own: OwnTables): string[] {
  const { rows } = tableOf(table, own)
  return [...new Set(rows.flatMap(([, result]) => (typeof result === 'string' ? result : [])))]
}

/** A table, and those that it can send the roller on to. */
export function tablesFrom(table: string, own: OwnTables): string[] {
  const { rows } = tableOf(table, own)
  return [table, ...rows.flatMap(([, result]) => (typeof result === 'string' ? [] : result.table))]
}

/** Each row with the rolls that give it. */
export function spansOf({ dice, rows }: RollTable): { from: number; to: number; result: TableRow[1] }[] {
  const least = parseInt(dice)
  return rows.map(([to, result], place) => ({ from: (rows[place - 1]?.[0] ?? least - 1) + 1, to, result }))
}

export const makeSpan = (from: number, to: number): string => (from === to ? `${from}` : `${from}–${to}`)

/** What the house rules keep to veil a result. It outlasts a change to the row's description. */
export function veilFor(effect: string): string {
  return countsAs(effect) ?? makeEffect({ name: effectOf(effect).name })
}

/** Those of a campaign's veils that cover a result. A row of the GM's own is covered by a namesake's too. */
export function veilsOver(effect: string, veiled: readonly string[]): string[] {
  const named = (veil: string): boolean =>
    !lookUp(EFFECTS, effect) && sameName(effectOf(veil).name, effectOf(effect).name)
  return veiled.filter((veil) => veil === countsAs(effect) || named(veil))
}

export const isVeiled = (effect: string, veiled: readonly string[]): boolean =>
  veilsOver(effect, veiled).length > 0
