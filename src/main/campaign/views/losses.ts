import type { PastLoss } from '../../../shared/views'
import { requireCharacter } from '../../rules/world'
import type { Campaign } from '../campaign'
import { causeOf, titleOf } from '../telling/titles'
import { latestFirst, type Entry } from '../timeline'

function lossesIn(entry: Entry, who: string): PastLoss[] {
  const { events, command, session } = entry.record
  return events.flatMap((event, place) => {
    const own = event.type === 'sanity-changed' && event.who === who && event.change < 0
    if (!own || (event.by !== 'horror' && event.by !== 'held')) return []
    const cause = event.by === 'held' ? 'Held back by mind blank' : causeOf(command) || titleOf(entry)
    return { id: `${entry.id}:${place}`, points: -event.change, cause, clock: event.at, session }
  })
}

export function pastLoss({ timeline }: Campaign, who: string, id: string): number | undefined {
  const entry = timeline.find(parseInt(id))
  return entry && lossesIn(entry, who).find((loss) => loss.id === id)?.points
}

/** What atonement could still refund, latest first. */
export function* refundableLosses({ timeline, world }: Campaign, who: string): Generator<PastLoss> {
  const atoned = new Set(requireCharacter(world, who).mind?.atoned)
  for (const entry of latestFirst(timeline.byCharacter.of(who)))
    yield* lossesIn(entry, who).filter(({ id }) => !atoned.has(id))
}
