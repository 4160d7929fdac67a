import { causeOf } from '../../../shared/commands'
import type { PastLoss } from '../../../shared/rulesets/d20/views'
import { latestFirst, type Timeline } from '../../campaign/timeline'
import { eventsAbout } from '../../engine/events'
import { entryTitle } from '../../engine/titles'
import { requireCharacter } from '../../engine/world'
import { eventsOf, isOwn, type EventOf } from './events'
import type { D20Campaign, D20Entry, D20World } from './state'

/** A horror, and the points that it was to take. */
interface Claim {
  entry: D20Entry
  points: number
}

/** The horrors that a change of Sanity is owed to, oldest first. There are several only when mind blank ends. */
export function claimsOn(
  timeline: Timeline<D20World>,
  entry: D20Entry,
  { who, by, change }: EventOf<'sanity-changed'>,
): Claim[] {
  if (by === 'horror') return [{ entry, points: -change }]
  return by === 'held' ? share(-change, heldUntil(timeline, entry, who)) : []
}

function lossesIn(timeline: Timeline<D20World>, entry: D20Entry, who: string): PastLoss[] {
  const { events, session } = entry.record
  return events.flatMap((event, place) => {
    if (!isOwn(event) || event.type !== 'sanity-changed' || event.who !== who) return []
    return claimsOn(timeline, entry, event)
      .map(({ entry: horror, points }, nth) => ({
        id: `${entry.id}:${place}:${nth}`,
        points,
        cause: causeOf(horror.record.command) || entryTitle(timeline.rulebook, horror),
        clock: event.at,
        session,
      }))
      .filter(({ points }) => points > 0)
      .reverse()
  })
}

/** The losses that mind blank was holding when an entry began, oldest first. */
function heldUntil(timeline: Timeline<D20World>, { id, before }: D20Entry, who: string): Claim[] {
  const claims: Claim[] = []
  let unclaimed = requireCharacter(before, who).mind?.held ?? 0
  for (let place = timeline.countBefore((entry) => entry.id >= id) - 1; place > 0 && unclaimed > 0; place--) {
    const entry = timeline.entries[place] as D20Entry
    for (const event of eventsOf(eventsAbout(entry.record.events, who), 'loss-held')) {
      claims.push({ entry, points: event.points })
      unclaimed -= event.points
    }
  }
  return claims.reverse()
}

/** The point of no return or the GM may have changed the total. Claims are met in order, and the last has the rest. */
function share(lost: number, claims: Claim[]): Claim[] {
  let left = lost
  return claims.map((claim, nth) => {
    const points = nth === claims.length - 1 ? left : Math.min(left, claim.points)
    left -= points
    return { ...claim, points }
  })
}

export function pastLoss(timeline: Timeline<D20World>, who: string, id: string): number | undefined {
  const entry = timeline.madeIn(id)
  return entry && lossesIn(timeline, entry, who).find((loss) => loss.id === id)?.points
}

/** What atonement could still refund, latest first. Losses that mind blank held keep their own causes. */
export function* refundableLosses({ timeline, world }: D20Campaign, who: string): Generator<PastLoss> {
  const atoned = new Set(requireCharacter(world, who).mind?.atoned)
  for (const entry of latestFirst(timeline.byCharacter.of(who)))
    yield* lossesIn(timeline, entry, who).filter(({ id }) => !atoned.has(id))
}
