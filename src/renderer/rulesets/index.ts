import { bonds } from './bonds'
import { d20 } from './d20'
import { gauges } from './gauges'
import type { RulesetUi } from './ruleset'

export const RULESET_UIS: readonly RulesetUi[] = [d20, bonds, gauges]
