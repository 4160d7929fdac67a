import { GAUGE_KINDS, type GaugeKind } from '../../shared/rulesets/gauges/fudge'
import { STANDARD_RULES, type HouseRules } from '../../shared/house-rules'
import { hasTable, table, usesSanity } from '../state'

/** The reference is written for the open campaign, or else for one that changes nothing. */
export const rules = (): HouseRules => (hasTable() ? table().rules : STANDARD_RULES)
export const gaugeKinds = (): readonly (GaugeKind & { custom?: boolean })[] =>
  hasTable() ? table().gaugeKinds : GAUGE_KINDS
export const withSanity = (): boolean => !hasTable() || usesSanity()
