import type { Forecast } from '../../shared/api/forecast'
import { rulesetOfThreat } from '../../shared/horror'
import { inParty } from '../../shared/party'
import { wouldMeet, type PlannedHorror, type Scene } from '../../shared/plans'
import type { Character, World } from '../engine/world'
import { RULESETS } from '../rulesets'

/** The party's odds against some scenes, by each ruleset in turn. */
export function* forecast(world: World, scenes: Pick<Scene, 'horrors'>[]): Generator<void, Forecast> {
  const planned = scenes.flatMap(({ horrors }) => horrors)
  const present = world.party.filter(
    (one) => inParty(one) || planned.some((horror) => wouldMeet(horror, one)),
  )
  const odds: Forecast = {}
  for (const ruleset of RULESETS) {
    const own = scenes.map(({ horrors }) =>
      horrors.filter((horror) => rulesetOfThreat(horror) === ruleset.id),
    )
    if (own.every((threats) => threats.length === 0)) continue
    const shares = own.map(sharer)
    const party = present
      .filter(ruleset.covers)
      .map((character) => ({ character, scenes: shares.map((shareOf) => shareOf(character)) }))
    odds[ruleset.id] = yield* ruleset.forecaster.odds(party, world)
  }
  return odds
}

/** Gives each character the horrors of a scene that they meet. Those who meet the same get the same array. */
function sharer(horrors: PlannedHorror[]): (who: Character) => PlannedHorror[] {
  const targeted = horrors.filter(({ targets }) => targets)
  const shares = new Map<string, PlannedHorror[]>()
  return (who) => {
    const key = who.companion + targeted.map((horror) => Number(wouldMeet(horror, who))).join('')
    const share = shares.get(key) ?? horrors.filter((horror) => wouldMeet(horror, who))
    shares.set(key, share)
    return share
  }
}
