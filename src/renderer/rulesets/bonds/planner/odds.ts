import type { BondsOdds } from '../../../../shared/rulesets/bonds/views'
import type { ShownOdds } from '../../../forecast/figures'

export function shown(odds: BondsOdds): ShownOdds {
  const { sanity, temporary, disorder, zero } = odds
  return {
    ...odds,
    out: sanity === 0 ? 'Permanently insane' : null,
    chances: [
      { name: 'Temporary', short: 'Temp', about: 'The chance of temporary insanity', chance: temporary },
      { name: 'Disorder', short: 'Break', about: 'The chance of a new disorder', chance: disorder },
      { name: 'Zero', short: 'Zero', about: 'The chance of falling to 0', chance: zero },
    ],
  }
}
