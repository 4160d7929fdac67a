import { HOUR } from '../../../../shared/time'
import type { Choices, Offer } from '../../../../shared/views'
import { eventsOf, type GameEvent } from '../../../engine/events'
import { findCharacter } from '../../../engine/world'
import { breakingLoss } from '../rules/thresholds'
import type { D20Entry } from '../state'

const FORGOTTEN_CLOCK: Offer = {
  group: 'Earlier losses',
  label: 'That was over an hour ago',
  pressing: true,
  amendment: { change: 'time', seconds: HOUR },
}

/** Where earlier losses helped to bring on an indefinite insanity, the GM may only have forgotten the clock. */
export function choicesFor(
  who: string,
  events: GameEvent[],
  { record, before }: D20Entry,
): Pick<Choices, 'loss' | 'offers'> {
  const loss = lossIn(events)
  const sanity = findCharacter(before, who)?.mind?.sanity ?? 0
  const brokenByTally =
    eventsOf(events, 'tally-filled').some(({ already }) => !already) &&
    (loss ?? 0) < breakingLoss(sanity, 0, before.rules)
  return { loss, offers: brokenByTally && record.command.type === 'check' ? [FORGOTTEN_CLOCK] : [] }
}

function lossIn(events: GameEvent[]): number | null {
  for (const event of events) {
    if (event.type === 'sanity-changed' && (event.by === 'horror' || event.by === 'held'))
      return -event.change
    if (event.type === 'loss-held') return event.points
    if (event.type === 'softened' && event.to === 0) return 0
    if (event.type === 'spared' && event.by === 'no-loss') return 0
  }
  return null
}
