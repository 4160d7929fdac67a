import { groupBy } from '../../shared/collections'
import { TONES, type Line } from '../../shared/views'
import { list } from '../../shared/words'
import type { GameEvent, Phrase } from './events'
import type { Rulebook } from './rulebook'
import { nameIn, type World } from './world'

export type Sentence = Omit<Line, 'rolls'>

/**
 * An action's events in the GM's words: any for the table, then a sentence for each character, in the cards' order.
 * `world` is the one after it; given the one `before`, they say what changed.
 */
export function sentencesOf(
  rulebook: Rulebook,
  events: readonly GameEvent[],
  world: World,
  before?: World,
): Sentence[] {
  const say = (part: GameEvent | Phrase): Phrase | [] =>
    'type' in part ? (rulebook.event(part).say(part, world, before) ?? []) : part
  const byCharacter = groupBy(events, ({ who }) => who)
  const forTable = (byCharacter.get(undefined) ?? [])
    .flatMap(say)
    .map((said) => ({ who: null, name: '', ...said }))
  const forParty = world.party.flatMap(({ id }) => {
    const own: (GameEvent | Phrase)[] | undefined = byCharacter.get(id)
    if (!own) return []
    const phrases = rulebook.rulesets
      .reduce((parts, rules) => rules.condense?.(parts) ?? parts, own)
      .flatMap(say)
    return phrases.length > 0 ? sentence(world, id, phrases) : []
  })
  return [...forTable, ...forParty]
}

/** Its tone and topic are those of its gravest phrase. */
export function sentence(world: World, who: string, phrases: Phrase[]): Sentence {
  const { tone, topic } = phrases.reduce((a, b) => (TONES.indexOf(b.tone) >= TONES.indexOf(a.tone) ? b : a))
  const name = nameIn(world, who)
  return { who, name, text: `${name} ${list(phrases.map(({ text }) => text))}.`, tone, topic }
}
