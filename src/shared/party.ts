export const PRESENCES = ['present', 'away', 'benched', 'retired', 'dead', 'deleted'] as const
export type Presence = (typeof PRESENCES)[number]

/** A character, or their card. */
export interface Member {
  presence: Presence
  companion: boolean
}

/** They have a card on the play screen, and can be selected. */
export function isHere({ presence }: Pick<Member, 'presence'>): boolean {
  return presence === 'present'
}

/** Whom "the party" means. A companion is here too, but only meets a horror when named. */
export function inParty(member: Member): boolean {
  return isHere(member) && !member.companion
}

/** Nothing happens to someone who has left the story. */
export function inStory({ presence }: Pick<Member, 'presence'>): boolean {
  return presence === 'present' || presence === 'away' || presence === 'benched'
}

/** Someone deleted keeps their place in the world, so that undo can bring them back, and is listed nowhere. */
export function isListed({ presence }: Pick<Member, 'presence'>): boolean {
  return presence !== 'deleted'
}
