import type { Card } from '../../../shared/views'
import type { WhisperView } from '../../../shared/whispers'
import { castOf } from '../../engine/world'
import type { Campaign } from '../campaign'
import { matchesAll, searchable, wordsOf } from '../history/matching'
import { allWhispers, whispersTo } from '../players/whispers'

/** Those with these words in their line or their names, to any of `among`, latest first. */
export function* whisperViews(campaign: Campaign, search: string, among?: string[]): Generator<WhisperView> {
  const words = wordsOf(search)
  const names = new Map(castOf(campaign.world).map(({ id, name }) => [id, name]))
  for (const { id, sent, readBy = [], takenBack = false } of allWhispers(campaign).reverse()) {
    const to = sent.to.flatMap((who) => {
      const name = names.get(who)
      return name === undefined ? [] : { who, name, read: readBy.includes(who) }
    })
    const wanted = to.some(({ who }) => among?.includes(who) ?? true)
    if (wanted && matchesAll([sent.text, ...to.map(({ name }) => name)].map(searchable), words))
      yield { ...sent, id, to, takenBack }
  }
}

/** For a character's card: an unread whisper stays on it, and one that was read leaves with its session. */
export function whispersState(campaign: Campaign, who: string): Card['whispers'] {
  const whispers = whispersTo(campaign, who)
  if (whispers.some(({ readBy }) => !readBy?.includes(who))) return 'unread'
  return whispers.at(-1)?.sent.session === campaign.world.session.number ? 'read' : null
}
