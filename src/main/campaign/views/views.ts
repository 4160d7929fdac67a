import type { Condition, WordedCondition } from '../../../shared/conditions'
import type { Card, Offer, TableView } from '../../../shared/views'
import type { GameEvent } from '../../engine/events'
import type { CharacterIn, World } from '../../engine/world'
import type { Campaign } from '../campaign'
import type { Entry } from '../timeline'

/** A ruleset's part of what the GM's window shows. `T` is the table as its side of the window sees it. */
export interface Views<W extends World = World, T extends TableView = TableView> {
  /** Its fields of anyone's card. `world` may be a past one. */
  card(character: CharacterIn<W>, world: W, campaign: Campaign<W>): Omit<T['cards'][number], keyof Card>
  /** Its fields of the table, if it has any. */
  table?(world: W): Omit<T, keyof TableView>
  /** What the GM may do about someone's result in the latest entry, besides changing its rolls, loss and conditions. */
  offers?(result: CharacterResult, entry: Entry<W>): Offer[]
}

export interface CharacterResult {
  who: string
  /** Those that are about them. */
  events: GameEvent[]
  loss: number | null
  /** One of their conditions, in the GM's own words. */
  worded(condition: Condition): WordedCondition
}

const TRAIL_ENTRIES = 30

/** For a sparkline: the latest values of a score, oldest first. */
export function trailOf<W extends World>(
  { timeline, world }: Campaign<W>,
  who: string,
  score: (character: CharacterIn<W>) => number | undefined,
): number[] {
  const place = world.party.findIndex(({ id }) => id === who)
  return timeline.byCharacter
    .of(who)
    .slice(-TRAIL_ENTRIES)
    .flatMap((entry) => score(entry.world.party[place] as CharacterIn<W>) ?? [])
    .filter((value, index, trail) => value !== trail[index - 1])
}
