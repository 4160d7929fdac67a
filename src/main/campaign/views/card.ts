import type { Card } from '../../../shared/views'
import type { Character } from '../../engine/world'
import { RULESETS } from '../../rulesets'
import type { Campaign } from '../campaign'
import { page } from '../timeline'
import { scarsOf } from './scars'

const SCARS_ON_A_CARD = 3

/** `world` is the present one, unless the card is for some moment of the past. */
export function cardOf(campaign: Campaign, character: Character, world = campaign.world): Card {
  const { id, name, player, presence, standIn } = character
  const {
    notes = character.notes,
    portrait = null,
    visibility = null,
  } = campaign.annotations.on('character', id)
  const card = {
    id,
    name,
    player,
    notes,
    presence,
    standIn,
    portrait,
    visibility,
    conditions: [],
    freshScars: page(scarsOf(campaign, id), 0, SCARS_ON_A_CARD).filter(({ status }) => status === 'fresh'),
  }
  return Object.assign(card, ...RULESETS.map(({ views }) => views.card(character, world, campaign))) as Card
}
