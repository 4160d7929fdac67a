import { nameOf } from '../../../shared/rulesets/d20/insanity'
import { eventsOf, type EventOf } from '../../engine/events'
import { findCharacter } from '../../engine/world'
import type { Campaign } from '../campaign'

type Ending = EventOf<'insanity-ended'>

/** The scar that an ending left, if revealed. Unless the GM wrote it, it is only a name, with no date. */
export function knownScar({ annotations }: Campaign, { insanity }: Ending): string | null {
  const { revealed, status, text = nameOf(insanity) } = annotations.on('scar', insanity.id)
  return revealed && status !== 'dismissed' && text !== '' ? text : null
}

/** Everyone's revealed scars, oldest first. It starts from what was revealed, and never reads the whole log. */
export function knownScars(campaign: Campaign): { who: string; text: string }[] {
  return campaign.annotations
    .all('scar')
    .flatMap(({ id, revealed }) => (revealed && endingOf(campaign, id)) || [])
    .map((ending) => ({ who: ending.who, text: knownScar(campaign, ending) ?? '', at: ending.at }))
    .filter(({ text }) => text !== '')
    .sort((a, b) => a.at - b.at || a.text.localeCompare(b.text, 'en'))
    .map(({ who, text }) => ({ who, text }))
}

/** An insanity's id begins with that of the entry that began it. */
function endingOf({ timeline }: Campaign, id: string): Ending | undefined {
  const start = timeline.find(parseInt(id))
  const began = eventsOf(start?.record.events ?? [], 'insanity-began').find(
    ({ insanity }) => insanity.id === id,
  )
  if (!start || !began) return undefined
  const place = timeline.countBefore(
    (entry) =>
      entry.id >= start.id &&
      !findCharacter(entry.world, began.who)?.mind?.insanities.some((insanity) => insanity.id === id),
  )
  const events = timeline.entries[place]?.record.events ?? []
  return eventsOf(events, 'insanity-ended').find(({ insanity }) => insanity.id === id)
}
