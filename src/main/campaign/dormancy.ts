import type { Condition } from '../../shared/conditions'
import { inStory } from '../../shared/party'
import { phrase } from '../engine/events'
import { sentence, type Sentence } from '../engine/sentences'
import type { Campaign } from './campaign'
import { RULEBOOK } from './rulebook'
import type { Entry } from './timeline'
import { worded } from './wording'

/** When the symptoms will show: a game time, or on the GM's cue. Null if they show already. */
export function dormantUntil(
  { annotations, world }: Campaign,
  { id }: Pick<Condition, 'id'>,
  clock = world.clock,
): number | 'cue' | null {
  const { showsAt = null } = annotations.on('insanity', id)
  return showsAt === 'cue' || (showsAt !== null && showsAt > clock) ? showsAt : null
}

/** An entry's sentences, still one for each character, with word of the symptoms whose time came during it. */
export function withOnsets(campaign: Campaign, entry: Entry, sentences: Sentence[]): Sentence[] {
  return onsetsIn(campaign, entry).reduce((lines, onset) => {
    const line = lines.find(({ who }) => who === onset.who)
    return line
      ? lines.with(lines.indexOf(line), { ...onset, text: `${line.text} ${onset.text}` })
      : [...lines, onset]
  }, sentences)
}

function onsetsIn(campaign: Campaign, { before, world }: Entry): Sentence[] {
  if (before.clock === world.clock) return []
  return before.party.filter(inStory).flatMap((character) =>
    RULEBOOK.conditionsOf(character, before).flatMap((condition) => {
      const at = dormantUntil(campaign, condition, before.clock)
      if (typeof at !== 'number' || at > world.clock || at >= (condition.endsAt ?? Infinity)) return []
      const { name, topic } = worded(campaign, character.id, condition)
      return sentence(world, character.id, [phrase(`begins to show symptoms (${name})`, 'grave', topic)])
    }),
  )
}
