import { d20 } from './d20'
import { gauges } from './gauges'

export const SHARED_RULESETS = [d20, gauges] as const

export type RulesetId = (typeof SHARED_RULESETS)[number]['id']
