import { isHere } from '../../../shared/party'
import type { KnownCharacter, KnownMeasure } from '../../../shared/players'
import type { Character, World } from '../../engine/world'
import { measuresOf } from '../../rulesets'
import type { Campaign } from '../campaign'
import { conditionsOn } from '../wording'
import { detailOf, publicName, shows, visibilityOf } from './visibility'

/** What players may know of a character as they are in `world`: null if hidden, or not with the party. */
export function knownOf(
  campaign: Campaign,
  character: Character,
  world: World = campaign.world,
  viewer?: string,
): KnownCharacter | null {
  const { id } = character
  if (!isHere(character) || visibilityOf(campaign, id, viewer) === 'hidden') return null
  const name = publicName(campaign, character)
  const portrait = campaign.annotations.on('character', id).portrait ?? null
  const detail = detailOf(campaign, character, viewer)
  if (!detail) return { name, portrait, measures: [], conditions: [], mad: false }
  const measures = measuresOf([character], world).flatMap(({ name, players }): KnownMeasure[] => {
    if (!players) return []
    const { label, state, band, figures } = players.standing(character)
    return [{ name, label, state, band, figures: detail === 'numbers' ? figures : null }]
  })
  const shown = conditionsOn(campaign, character, world).filter((condition) => shows(campaign, condition))
  const madness = shown.filter(({ severity }) => severity !== null)
  const conditions = [...new Set([...madness, ...shown].map(({ publicName }) => publicName))]
  return { name, portrait, measures, conditions, mad: madness.length > 0 }
}
