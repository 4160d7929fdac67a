import { eventReaders, type EventIn } from '../../../engine/events'
import { BOND_EVENTS } from './bonds'
import { CHECK_EVENTS } from './checks'
import { INSANITY_EVENTS } from './insanity'
import { SCORE_EVENTS } from './scores'

export const BONDS_EVENTS = { ...SCORE_EVENTS, ...CHECK_EVENTS, ...BOND_EVENTS, ...INSANITY_EVENTS }

export type BondsEvent = EventIn<typeof BONDS_EVENTS>
export type EventOf<Type extends BondsEvent['type']> = Extract<BondsEvent, { type: Type }>
export const { eventsOf, isOwn } = eventReaders<BondsEvent>(BONDS_EVENTS)
