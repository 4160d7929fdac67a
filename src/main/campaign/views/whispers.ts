import type { WhisperView } from '../../../shared/whispers'
import { findCharacter } from '../../engine/world'
import type { Campaign } from '../campaign'
import { holdsAll, searchable, wordsOf } from '../history/matching'
import { allWhispers } from '../players/whispers'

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

/** How this session's whispers to a character stand, for their card. Null if there are none. */
export function whispersState({ annotations, world }: Campaign, who: string): 'unread' | 'read' | null {
  const tonight = annotations
    .all('whisper')
    .filter(
      ({ sent, takenBack }) => sent?.session === world.session.number && !takenBack && sent.to.includes(who),
    )
  if (tonight.length === 0) return null
  return tonight.every(({ readBy }) => readBy?.includes(who)) ? 'read' : 'unread'
}
