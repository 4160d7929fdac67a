import { mergeTables } from '../collections'
import { bonds } from './bonds'
import { d20 } from './d20'
import { gauges } from './gauges'
import { percentile } from './percentile'

export const SHARED_RULESETS = [d20, percentile, bonds, gauges] as const

export type RulesetId = (typeof SHARED_RULESETS)[number]['id']

type Listed = (typeof SHARED_RULESETS)[number]
type Intersection<Union> = (Union extends unknown ? (each: Union) => void : never) extends (
  all: infer All,
) => void
  ? All
  : never

/** One of every ruleset's tables, as one table. */
export function merged<Key extends 'sheet' | 'scores' | 'houseRules' | 'tables' | 'effects' | 'requests'>(
  key: Key,
): Intersection<Listed[Key]> {
  return mergeTables<unknown>(SHARED_RULESETS.map((ruleset) => ruleset[key])) as Intersection<Listed[Key]>
}
