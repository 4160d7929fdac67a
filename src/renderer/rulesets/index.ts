import { bonds } from './bonds'
import { d20 } from './d20'
import { gauges } from './gauges'
import { percentile } from './percentile'
import type { RulesetUi } from './ruleset'

export const RULESET_UIS: readonly RulesetUi[] = [d20, percentile, bonds, gauges]
