import type { Forecast } from '../../shared/api/forecast'
import { rulesetOfThreat } from '../../shared/horror'
import { inParty } from '../../shared/party'
import { wouldMeet, type PlannedHorror, type Scene } from '../../shared/plans'
import type { Character, World } from '../engine/world'
import { RULESETS } from '../rulesets'
import { memo } from './memo'

/** The party's odds against some scenes, by each ruleset in turn. */
export function* forecast(world: World, scenes: Pick<Scene, 'horrors'>[]): Generator<void, Forecast> {
  const planned = scenes.flatMap(({ horrors }) => horrors)
  const present = world.party.filter(
    (one) => inParty(one) || planned.some((horror) => wouldMeet(horror, one)),
  )
  const odds: Forecast = {}
  const rulesetOf = memo((type: PlannedHorror['type']) => rulesetOfThreat({ type }))
  const threatening = new Set(planned.map(({ type }) => rulesetOf(type)))
  for (const ruleset of RULESETS) {
    if (!threatening.has(ruleset.id)) continue
    const own = scenes.map(({ horrors }) => horrors.filter(({ type }) => rulesetOf(type) === ruleset.id))
    const party = present
      .filter(ruleset.covers)
      .map((character) => ({ character, scenes: own.map((horrors) => metBy(character, horrors)) }))
    odds[ruleset.id] = yield* ruleset.forecaster.odds(party, world)
  }
  return odds
}

/** Those who meet all of a scene's horrors share its array. */
function metBy(who: Character, horrors: PlannedHorror[]): PlannedHorror[] {
  return horrors.every((horror) => wouldMeet(horror, who))
    ? horrors
    : horrors.filter((horror) => wouldMeet(horror, who))
}
