import type { Card } from '../../../shared/views'
import type { WhisperView } from '../../../shared/whispers'
import { findCharacter } from '../../engine/world'
import type { Campaign } from '../campaign'
import { holdsAll, searchable, wordsOf } from '../history/matching'
import { allWhispers, whispersTo } from '../players/whispers'

/** Those with these words in their line or their names, to any of `among`, latest first. */
export function* whisperViews(campaign: Campaign, search: string, among?: string[]): Generator<WhisperView> {
  const words = wordsOf(search)
  for (const { id, sent, readBy = [], takenBack = false } of allWhispers(campaign).reverse()) {
    const to = sent.to.flatMap((who) => {
      const name = findCharacter(campaign.world, who)?.name
      return name === undefined ? [] : { who, name, read: readBy.includes(who) }
    })
    const wanted = among?.some((who) => sent.to.includes(who)) ?? true
    if (wanted && holdsAll([sent.text, ...to.map(({ name }) => name)].map(searchable), words))
      yield { ...sent, id, to, takenBack }
  }
}

/** For a character's card: an unread whisper stays on it, and one that was read leaves with its session. */
export function whispersState(campaign: Campaign, who: string): Card['whispers'] {
  const whispers = whispersTo(campaign, who)
  if (whispers.some(({ readBy }) => !readBy?.includes(who))) return 'unread'
  return whispers.at(-1)?.sent.session === campaign.world.session.number ? 'read' : null
}
