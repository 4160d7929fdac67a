import { untrack } from 'svelte'
import type { Forecast } from '../../shared/api/forecast'
import { rulesetOfThreat, type ThreatInput } from '../../shared/horror'
import { isMetBy, type PlannedHorror } from '../../shared/plans'
import { query, type Query } from '../state/query.svelte'
import { threat } from '../state/threat.svelte'
import { plannerOf, type PlannerUi } from './planner-ui'

/** Odds are for everyone but those whom a plan leaves out, whoever is selected. */
const horror = $derived(threat.value && { ...threat.value, who: undefined })

/** One question for the whole party, whose answer the cards share. */
let forecast: Query<Forecast>
$effect.root(() => {
  forecast = query('forecast.odds', () => horror && { scenes: [{ horrors: [horror] }] })
})

/** Has the cards show their odds against a threat, until the returned function is called. */
export function showThreat(shown: ThreatInput): () => void {
  const before = untrack(() => threat.value)
  threat.value = shown
  return () => {
    if (threat.value === shown) threat.value = before
  }
}

/** A character's odds against the horror in focus, and its ruleset's way to show them. */
export function oddsOfThreat(
  who: string,
): { odds: { who: string }; CardOdds: PlannerUi['CardOdds'] } | undefined {
  if (!horror || !isMetBy(horror as PlannedHorror, who)) return
  const id = rulesetOfThreat(horror)
  const odds = forecast.value?.[id]?.characters.find((character) => character.who === who)
  return odds && { odds, CardOdds: plannerOf(id).CardOdds }
}
