import { Rulebook } from '../engine/rulebook'
import { RULESETS } from '../rulesets'

export const RULEBOOK = new Rulebook(RULESETS.map(({ rules }) => rules))
