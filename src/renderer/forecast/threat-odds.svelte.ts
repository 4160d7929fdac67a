import type { CharacterOdds, Forecast } from '../../shared/api/forecast'
import type { PlannedHorror } from '../../shared/plans'
import { query, type Query } from '../state/query.svelte'
import { threat } from '../state/threat.svelte'

const horror = $derived.by((): PlannedHorror | null => {
  const { value } = threat
  if (!value || 'loss' in value) return value && { type: 'check', ...value }
  if (value.oppose.type !== 'oppose') return null
  const { type, kind, opponent, resist, offence = 0, defence = 0 } = value.oppose
  return { type, kind, opponent, resist, offence, defence }
})

/** One question for the whole party, whose answer the cards share. */
let odds: Query<Forecast>
$effect.root(() => {
  odds = query('forecast.odds', () => horror && { scenes: [{ horrors: [horror] }] })
})

export function oddsOfThreat(who: string): CharacterOdds | undefined {
  return odds.value?.characters.find((character) => character.who === who)
}
