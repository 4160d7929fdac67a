import type { Campaign } from '../campaign/campaign'
import type { Measure } from '../campaign/measures/measure'
import { castOf, type Character, type World } from '../engine/world'
import { bonds } from './bonds'
import { d20 } from './d20'
import { gauges } from './gauges'
import { percentile } from './percentile'
import type { Ruleset } from './ruleset'

/** Every world has every ruleset's fields, so each may be handed any world. */
export const RULESETS = [d20, percentile, bonds, gauges] as unknown as readonly Ruleset[]

/** Those that the GM has chosen, and any other that somebody in the campaign still plays by. */
export function rulesetsInUse({ rulesets, world }: Campaign): Ruleset[] {
  return RULESETS.filter((ruleset) => rulesets.includes(ruleset.id) || castOf(world).some(ruleset.covers))
}

/** Each measure that any of these characters has, once. */
export function measuresOf(characters: readonly Character[], world: World): Measure[] {
  const all = RULESETS.flatMap((ruleset) => characters.flatMap((one) => ruleset.measures(one, world)))
  return [...new Map(all.map((measure) => [measure.id, measure])).values()]
}
