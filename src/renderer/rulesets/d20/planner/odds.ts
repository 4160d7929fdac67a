import type { D20Odds } from '../../../../shared/rulesets/d20/odds'
import type { ShownOdds } from '../../../forecast/figures'

const OUT = { indefinite: null, zero: 'Already at 0 or less', permanent: 'Permanently insane' }

export function shown(odds: D20Odds): ShownOdds {
  const { already, temporary, indefinite, zero } = odds
  return {
    ...odds,
    out: already && OUT[already],
    chances: [
      { name: 'Temporary', short: 'Temp', about: 'The chance of temporary insanity', chance: temporary },
      already
        ? { name: 'Indefinite', short: 'Already indef', about: 'Already indefinitely insane', chance: null }
        : {
            name: 'Indefinite',
            short: 'Indef',
            about: 'The chance of indefinite insanity',
            chance: indefinite,
          },
      { name: 'Zero', short: 'Zero', about: 'The chance of falling to 0 or less', chance: zero },
    ],
  }
}
