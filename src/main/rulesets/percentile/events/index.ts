import { eventReaders, type EventIn } from '../../../engine/events'
import { CHECK_EVENTS } from './checks'
import { MADNESS_EVENTS } from './madness'
import { RECOVERY_EVENTS } from './recovery'
import { SCORE_EVENTS } from './scores'

export const PERCENTILE_EVENTS = { ...SCORE_EVENTS, ...CHECK_EVENTS, ...MADNESS_EVENTS, ...RECOVERY_EVENTS }

export type PercentileEvent = EventIn<typeof PERCENTILE_EVENTS>
export type EventOf<Type extends PercentileEvent['type']> = Extract<PercentileEvent, { type: Type }>

export const { eventsOf, isOwn } = eventReaders<PercentileEvent>(PERCENTILE_EVENTS)
