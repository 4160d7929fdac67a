import type { KnownCharacter, KnownMeasure } from '../../../shared/players'
import { effectOf } from '../../../shared/roll-tables'
import { isTemporary, nameOf, type Insanity } from '../../../shared/rulesets/d20/insanity'
import type { Character, World } from '../../engine/world'
import type { Campaign } from '../campaign'
import { measuresOf } from '../measures/measures'
import { detailOf, isRevealed, publicName, visibilityOf } from './visibility'

/** What players may know of a character as they are in `world`: null if hidden, or not with the party. */
export function knownOf(
  campaign: Campaign,
  character: Character,
  world: World = campaign.world,
): KnownCharacter | null {
  const { id, presence } = character
  if (presence !== 'present' || visibilityOf(campaign, id) === 'hidden') return null
  const name = publicName(campaign, character)
  const portrait = campaign.annotations.on('character', id).portrait ?? null
  const detail = detailOf(campaign, character)
  if (!detail) return { name, portrait, measures: [], conditions: [] }
  const measures = measuresOf([character], world).flatMap(({ name, players }): KnownMeasure[] => {
    if (!players) return []
    const { label, state, band, figures } = players.standing(character)
    return [{ name, label, state, band, figures: detail === 'numbers' ? figures : null }]
  })
  return { name, portrait, measures, conditions: conditionsOf(campaign, character) }
}

/** Anyone can see an episode. Any other form of insanity must be revealed. */
export function shows(campaign: Campaign, insanity: Insanity): boolean {
  return insanity.effect !== null && (isTemporary(insanity) || isRevealed(campaign, insanity))
}

function conditionsOf(campaign: Campaign, { mind, gauges }: Character): string[] {
  const insanities = (mind?.insanities ?? []).filter((insanity) => shows(campaign, insanity)).map(nameOf)
  const forms = gauges.flatMap(({ form }) =>
    form && isRevealed(campaign, form) ? effectOf(form.effect).name : [],
  )
  const calmed = mind && mind.calm !== null ? ['Calmed'] : []
  return [...new Set([...insanities, ...forms, ...calmed])]
}
