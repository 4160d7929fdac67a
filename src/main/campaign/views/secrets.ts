import type { WordedCondition } from '../../../shared/conditions'
import type { Confidences, Secret } from '../../../shared/api/players'
import { requireCharacter } from '../../engine/world'
import type { Campaign } from '../campaign'
import { dormantUntil } from '../dormancy'
import { entryIn } from '../timeline'
import { conditionsOn } from '../wording'
import { scarsOf } from './scars'

const FRESH_SCARS = 3

/** All that the GM could tell one player, and how much of it has been told. */
export function confidencesOf(campaign: Campaign, who: string): Confidences {
  const { world, annotations } = campaign
  const secret = (about: Secret['about'], id: string, name: string): Secret => {
    const { told = false, revealed = false } = annotations.on(about, id)
    return {
      about,
      id,
      name,
      told,
      revealed,
      dormant: about === 'insanity' && dormantUntil(campaign, { id }) !== null,
    }
  }
  const conditions = conditionsOn(campaign, requireCharacter(world, who), world)
    .filter(holdsSecret)
    .map(({ id, name }) => secret('insanity', id, name))
  const scars = [...scarsOf(campaign, who)]
    .filter(({ status }) => status !== 'dismissed')
    .filter(
      ({ id, status }, place) => status === 'kept' || place < FRESH_SCARS || annotations.on('scar', id).told,
    )
    .map(({ id, text }) => secret('scar', id, text))
  return {
    secrets: [...conditions, ...scars],
    level: annotations.on('character', who).ownVisibility ?? null,
  }
}

/** Anyone can see an open madness, but not the GM's own name and words for it. */
function holdsSecret({ id, secrecy, name, publicName, words }: WordedCondition): boolean {
  const worded = !Number.isNaN(entryIn(id)) && (name !== publicName || words !== '')
  return secrecy === 'secret' || (secrecy === 'open' && worded)
}
