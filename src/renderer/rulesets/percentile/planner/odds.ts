import type { PercentileOdds } from '../../../../shared/rulesets/percentile/views'
import type { ShownOdds } from '../../../forecast/figures'

export function shown(odds: PercentileOdds): ShownOdds {
  const { already, bout, indefinite, zero } = odds
  return {
    ...odds,
    out: already === 'permanent' ? 'Permanently insane' : null,
    chances: [
      { name: 'Bout', short: 'Bout', about: 'The chance of at least one bout of madness', chance: bout },
      {
        name: 'Indefinite',
        short: already ? 'Already indef' : 'Indef',
        about: 'The chance of a new indefinite insanity',
        chance: already ? null : indefinite,
      },
      { name: 'Zero', short: 'Zero', about: 'The chance of falling to 0', chance: zero },
    ],
  }
}
