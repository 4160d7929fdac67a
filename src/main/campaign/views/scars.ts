import { INSANITIES, nameOf } from '../../../shared/rulesets/d20/insanity'
import { dayOf } from '../../../shared/time'
import type { Scar } from '../../../shared/views'
import { eventsOf, type EventOf } from '../../engine/events'
import type { Campaign } from '../campaign'
import { latestFirst } from '../timeline'

/** Every insanity that ends leaves a scar. What the GM makes of it is in the annotations. */
export function scarOf({ annotations }: Campaign, { who, insanity, at }: EventOf<'insanity-ended'>): Scar {
  const { id, kind, effect, beganAt } = insanity
  const origin = effect ? `${INSANITIES[kind].name.toLowerCase()}, ` : ''
  const {
    text = `${nameOf(insanity)} (${origin}day ${dayOf(beganAt)})`,
    status = 'fresh',
    revealed = false,
  } = annotations.on('scar', id)
  return { id, who, text, status, revealed, clock: at }
}

/** Latest first. */
export function* scarsOf(campaign: Campaign, who: string): Generator<Scar> {
  for (const { record } of latestFirst(campaign.timeline.scarring.of(who))) {
    for (const event of eventsOf(record.events, 'insanity-ended').reverse())
      if (event.who === who) yield scarOf(campaign, event)
  }
}
