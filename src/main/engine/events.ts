import type { D20Event } from '../rulesets/d20/events'
import type { GaugesEvent } from '../rulesets/gauges/events'
import type { CoreEvent } from './core-events'

export type GameEvent = CoreEvent | D20Event | GaugesEvent
export type EventOf<Type extends GameEvent['type']> = Extract<GameEvent, { type: Type }>
export type CharacterEvent = Extract<GameEvent, { who: string }>

export function eventsOf<Type extends GameEvent['type']>(
  events: readonly { type: string }[],
  type: Type,
): EventOf<Type>[] {
  return events.filter((event): event is EventOf<Type> => event.type === type)
}

export function eventsAbout(events: readonly { type: string }[], who: string): CharacterEvent[] {
  return events.filter((event): event is CharacterEvent => 'who' in event && event.who === who)
}
