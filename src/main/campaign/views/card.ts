import type { Card } from '../../../shared/views'
import type { Character } from '../../engine/world'
import { cannotHeal } from '../../rulesets/d20/rules/healers'
import { hasMind } from '../../rulesets/d20/state'
import { mindView } from '../../rulesets/d20/views/card'
import { gaugeView } from '../../rulesets/gauges/card'
import type { Campaign } from '../campaign'
import { page } from '../timeline'
import { scarsOf } from './scars'

const SCARS_ON_A_CARD = 3

/** `world` is the present one, unless the card is for some moment of the past. */
export function cardOf(campaign: Campaign, character: Character, world = campaign.world): Card {
  const { mind, gauges, ...sheet } = character
  const {
    notes = sheet.notes,
    portrait = null,
    visibility = null,
  } = campaign.annotations.on('character', sheet.id)
  return {
    ...sheet,
    notes,
    portrait,
    visibility,
    cannotCare: cannotHeal(character, 'care', world.rules),
    cannotTreat: cannotHeal(character, 'therapy', world.rules),
    mind: hasMind(character) ? mindView(campaign, character, world) : null,
    gauges: gauges.map((gauge) => gaugeView(campaign.annotations, gauge, world)),
    conditions: [],
    freshScars: page(scarsOf(campaign, sheet.id), 0, SCARS_ON_A_CARD).filter(
      ({ status }) => status === 'fresh',
    ),
  }
}
