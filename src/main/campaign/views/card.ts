import type { Card } from '../../../shared/views'
import { cannotHeal } from '../../rules/sanity/healers'
import { hasMind, type Character } from '../../rules/world'
import type { Campaign } from '../campaign'
import { page } from '../timeline'
import { gaugeView } from './gauge'
import { mindView } from './mind'
import { scarsOf } from './scars'

const SCARS_ON_A_CARD = 3

/** `world` is the present one, unless the card is for some moment of the past. */
export function cardOf(campaign: Campaign, character: Character, world = campaign.world): Card {
  const { mind, gauges, ...sheet } = character
  const {
    notes = sheet.notes,
    portrait = null,
    visibility = null,
  } = campaign.margins.on('character', sheet.id)
  return {
    ...sheet,
    notes,
    portrait,
    visibility,
    cannotCare: cannotHeal(character, 'care', world.rules),
    cannotTreat: cannotHeal(character, 'therapy', world.rules),
    mind: hasMind(character) ? mindView(campaign, character, world) : null,
    gauges: gauges.map((gauge) => gaugeView(campaign.margins, gauge, world)),
    freshScars: page(scarsOf(campaign, sheet.id), 0, SCARS_ON_A_CARD).filter(
      ({ status }) => status === 'fresh',
    ),
  }
}
