import type { Character, World } from '../../engine/world'
import { RULESETS } from '../../rulesets'
import type { Measure } from './measure'

/** Each measure that any of these characters has, once. */
export function measuresOf(characters: readonly Character[], world: World): Measure[] {
  const all = RULESETS.flatMap((ruleset) => characters.flatMap((one) => ruleset.measures(one, world)))
  return [...new Map(all.map((measure) => [measure.id, measure])).values()]
}
