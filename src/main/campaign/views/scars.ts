import { makeDate } from '../../../shared/calendar'
import type { Scar } from '../../../shared/views'
import { eventsAbout } from '../../engine/events'
import type { Campaign } from '../campaign'
import { RULEBOOK } from '../rulebook'
import { latestFirst } from '../timeline'

/** Every condition that ends leaves a scar. What the GM makes of it is in the annotations. Latest first. */
export function* scarsOf({ timeline, annotations }: Campaign, who: string): Generator<Scar> {
  for (const { record, world } of latestFirst(timeline.scarring.of(who))) {
    for (const event of latestFirst(eventsAbout(record.events, who))) {
      const ending = RULEBOOK.conditionIn(event, world)
      if (ending?.change !== 'ended') continue
      const { id, name, kind } = ending.condition
      const {
        text = `${name} (${kind ? `${kind}, ` : ''}${makeDate(ending.beganAt, annotations.campaign.calendar)})`,
        status = 'fresh',
        revealed = false,
      } = annotations.on('scar', id)
      yield { id, who, text, status, revealed, clock: event.at }
    }
  }
}
