import type { Visibility } from '../../../shared/annotations'
import type { Condition } from '../../../shared/conditions'
import { isHere } from '../../../shared/party'
import { findCharacter, type Character } from '../../engine/world'
import type { Campaign } from '../campaign'
import { dormantUntil } from '../dormancy'

/** The levels at which players learn more than a name. */
export type Detail = Extract<Visibility, 'words' | 'numbers'>

/** A `viewer` is the character whose player alone is being told. Without one, it is the whole table. */
export function visibilityOf({ annotations, world }: Campaign, who: string, viewer?: string): Visibility {
  const { presence, unseen } = findCharacter(world, who) ?? {}
  if (presence === 'deleted') return 'hidden'
  const { ownVisibility, visibility = unseen ? 'hidden' : null } = annotations.on('character', who)
  const own = viewer === who ? (ownVisibility ?? annotations.campaign.ownVisibility) : null
  return own ?? visibility ?? annotations.campaign.visibility
}

/** Always today's, even in telling the past: the GM may have changed a name that gave something away. */
export function publicName({ world }: Campaign, { id, name }: Character): string {
  return findCharacter(world, id)?.name ?? name
}

/** Null for anyone whose state is kept from the players, as is that of everyone not with the party. */
export function detailOf(campaign: Campaign, character: Character, viewer?: string): Detail | null {
  const visibility = visibilityOf(campaign, character.id, viewer)
  return isHere(character) && (visibility === 'words' || visibility === 'numbers') ? visibility : null
}

/** Whether players know of a condition: it is not dormant, and is there for all to see or has been revealed. */
export function shows(campaign: Campaign, { id, secrecy }: Condition): boolean {
  if (dormantUntil(campaign, { id }) !== null) return false
  return (
    secrecy === 'open' || (secrecy === 'secret' && campaign.annotations.on('insanity', id).revealed === true)
  )
}

/** Whether the GM has told its own player of a condition, in the GM's own words. That too waits while it is dormant. */
export function isTold(campaign: Campaign, { id, secrecy }: Condition): boolean {
  if (dormantUntil(campaign, { id }) !== null) return false
  return secrecy !== 'private' && campaign.annotations.on('insanity', id).told === true
}
