import type { Condition } from '../../../shared/conditions'
import { inStory } from '../../../shared/party'
import { findCharacter, type Character } from '../../engine/world'
import type { Timeline } from '../timeline'

/** When the last of someone's madnesses ends, or ended while they were on the bench. Null if it never will, or did. */
export function recoveryOf(timeline: Timeline, character: Character, conditions: Condition[]): number | null {
  if (!inStory(character)) return null
  const ends = conditions.filter(({ severity }) => severity).map(({ endsAt }) => endsAt ?? Infinity)
  if (ends.length > 0) return ends.includes(Infinity) ? null : Math.max(...ends)

  const ending = character.presence === 'benched' && timeline.scarring.of(character.id).at(-1)
  if (!ending) return null
  const then = findCharacter(ending.before, character.id)
  return then?.presence === 'benched' && then.since === character.since ? ending.world.clock : null
}
