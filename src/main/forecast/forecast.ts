import type { Forecast } from '../../shared/api/forecast'
import { rulesetOfThreat } from '../../shared/horror'
import type { Scene } from '../../shared/plans'
import type { World } from '../engine/world'
import { RULESETS } from '../rulesets'

/** The party's odds against some scenes, by each ruleset in turn. */
export function* forecast(world: World, scenes: Pick<Scene, 'horrors'>[]): Generator<void, Forecast> {
  const present = world.party.filter(({ presence }) => presence === 'present')
  const odds: Forecast = {}
  for (const ruleset of RULESETS) {
    const own = scenes.map(({ horrors }) =>
      horrors.filter((horror) => rulesetOfThreat(horror) === ruleset.id),
    )
    if (own.every((threats) => threats.length === 0)) continue
    const party = present.filter(ruleset.covers).map((character) => ({ character, scenes: own }))
    odds[ruleset.id] = yield* ruleset.forecaster.odds(party, world)
  }
  return odds
}
