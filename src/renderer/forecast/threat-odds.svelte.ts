import type { CharacterOdds, Forecast } from '../../shared/api/forecast'
import { query, type Query } from '../state/query.svelte'
import { threat } from '../state/threat.svelte'

/** Odds are for everyone, whoever would meet it, and its name changes nothing. */
const horror = $derived(threat.value && { ...threat.value, who: undefined, cause: undefined })

/** One question for the whole party, whose answer the cards share. */
let odds: Query<Forecast>
$effect.root(() => {
  odds = query('forecast.odds', () => horror && { scenes: [{ horrors: [horror] }] })
})

export function oddsOfThreat(who: string): CharacterOdds | undefined {
  return odds.value?.characters.find((character) => character.who === who)
}
