import { eventReaders, type EventIn } from '../../../engine/events'
import { INSANITY_EVENTS } from './insanity'
import { LOSS_EVENTS } from './losses'
import { RECOVERY_EVENTS } from './recovery'

export const D20_EVENTS = { ...LOSS_EVENTS, ...INSANITY_EVENTS, ...RECOVERY_EVENTS }

export type D20Event = EventIn<typeof D20_EVENTS>
export type EventOf<Type extends D20Event['type']> = Extract<D20Event, { type: Type }>

export const { eventsOf, ownEvents, isOwn } = eventReaders<D20Event>(D20_EVENTS)
