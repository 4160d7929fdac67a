import type { Forecast } from '../../shared/api/forecast'
import { rulesetOfThreat } from '../../shared/horror'
import { query, type Query } from '../state/query.svelte'
import { threat } from '../state/threat.svelte'
import { plannerOf, type PlannerUi } from './planner-ui'

/** Odds are for everyone, whoever would meet it, and its name changes nothing. */
const horror = $derived(threat.value && { ...threat.value, who: undefined, cause: undefined })

/** One question for the whole party, whose answer the cards share. */
let forecast: Query<Forecast>
$effect.root(() => {
  forecast = query('forecast.odds', () => horror && { scenes: [{ horrors: [horror] }] })
})

/** A character's odds against the horror in focus, and its ruleset's way to show them. */
export function oddsOfThreat(
  who: string,
): { odds: { who: string }; CardOdds: PlannerUi['CardOdds'] } | undefined {
  if (!horror) return
  const id = rulesetOfThreat(horror)
  const odds = forecast.value?.[id]?.characters.find((character) => character.who === who)
  return odds && { odds, CardOdds: plannerOf(id).CardOdds }
}
