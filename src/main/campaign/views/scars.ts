import { makeDate } from '../../../shared/calendar'
import type { Scar } from '../../../shared/views'
import { eventsAbout } from '../../engine/events'
import type { Campaign } from '../campaign'
import { endingOf } from '../endings'
import { entryIn, latestFirst } from '../timeline'
import { conditionChangedBy } from '../wording'

/** Latest first. It starts from what the GM kept, which is little beside all that has ended. */
export function* keptScarsOf(campaign: Campaign, who: string): Generator<string> {
  const kept = campaign.annotations.all('scar').filter(({ status, text }) => status === 'kept' && text !== '')
  for (const { id, text } of kept.sort((a, b) => entryIn(b.id) - entryIn(a.id))) {
    const ending = endingOf(campaign, id, who)
    if (ending) yield text ?? ending.condition.name
  }
}

/** Every condition that ends leaves a scar. What the GM makes of it is in the annotations. Latest first. */
export function* scarsOf(campaign: Campaign, who: string): Generator<Scar> {
  const { timeline, annotations } = campaign
  for (const { record, world } of latestFirst(timeline.scarring.of(who))) {
    for (const event of latestFirst(eventsAbout(record.events, who))) {
      const ending = conditionChangedBy(campaign, event, world)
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
