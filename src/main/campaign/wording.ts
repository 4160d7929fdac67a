import type { Condition, WordedCondition } from '../../shared/conditions'
import { effectOf } from '../../shared/roll-tables'
import type { ConditionChange, GameEvent } from '../engine/events'
import type { Character, World } from '../engine/world'
import type { Campaign } from './campaign'
import { RULEBOOK } from './rulebook'
import { entryIn, type Entry } from './timeline'

/** All that is running on a character, in the GM's own words. */
export function conditionsOn(campaign: Campaign, character: Character, world: World): WordedCondition[] {
  return RULEBOOK.conditionsOf(character, world).map((condition) => worded(campaign, character.id, condition))
}

/** The condition that an event begins, changes or ends, in the GM's own words. */
export function conditionChangedBy(
  campaign: Campaign,
  event: GameEvent,
  world: World,
): (Omit<ConditionChange, 'condition'> & { condition: WordedCondition }) | null {
  const change = RULEBOOK.conditionIn(event, world)
  return change && { ...change, condition: worded(campaign, event.who ?? '', change.condition) }
}

/**
 * The one place where the GM's name and words are laid over a condition. Revealing a secret reveals its name.
 * An open one keeps the rules' name for the players, which says what anyone would see, until the GM gives them more.
 */
export function worded({ annotations }: Campaign, who: string, condition: Condition): WordedCondition {
  const { name: standardName, kind, secrecy, quotes } = condition
  const key = keyOf(who, condition)
  const { name: own, words = '', revealed = false } = annotations.on('wording', key)
  const quoted = quotes && annotations.on('wording', keyOf(who, quotes)).name
  const name = own || (quoted && standardName.replace(quotes.name, () => quoted))
  const effect = condition.effect === null ? null : effectOf(condition.effect)
  return {
    ...condition,
    ...(name && { name, kind: standardName.toLowerCase() + (kind ? `, ${kind}` : ''), title: undefined }),
    key,
    standardName,
    publicName: ((revealed || secrecy === 'secret') && name) || standardName,
    words,
    play: condition.play ?? effect?.play ?? '',
    prompts: condition.prompts ?? effect?.prompts ?? [],
  }
}

/** The sentences that follow a character's line in the log, for each condition that the GM has put into words. */
export function inOwnWords(campaign: Campaign, { record, world }: Entry, who: string | null): string[] {
  const said = new Map<string, string>()
  const say = ({ key, name, standardName, words }: WordedCondition, inFull: boolean): void => {
    const parts = [name !== standardName && `“${name}”.`, inFull && words].filter(Boolean)
    if (parts.length > 0 && !said.has(key)) said.set(key, `${standardName}: ${parts.join(' ')}`)
  }
  for (const event of record.events) {
    if (event.who !== who) continue
    const found = conditionChangedBy(campaign, event, world)
    if (found) say(found.condition, found.change !== 'ended')
    for (const condition of RULEBOOK.event(event).mentions?.(event) ?? [])
      say(worded(campaign, who, condition), false)
  }
  return [...said.values()]
}

/** Words belong to one form of one condition. Where an id is used again, as a spell's is, its end tells them apart. */
function keyOf(who: string, { id, name, endsAt }: Pick<Condition, 'id' | 'name' | 'endsAt'>): string {
  return [id, who, name, Number.isNaN(entryIn(id)) ? endsAt : null].join('\n')
}
