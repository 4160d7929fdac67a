import { makeDates, type PastSession } from '../../../shared/archive'
import { makeSpan } from '../../../shared/calendar'
import { coreEventsOf } from '../../engine/core-events'
import type { Campaign } from '../campaign'
import type { Entry } from '../timeline'
import { matchesAll, searchable, wordsOf } from './matching'

/** `number` is of a session that has begun. */
export function pastSession({ timeline, annotations, calendar }: Campaign, number: number): PastSession {
  const { entries } = timeline
  const first = entries[timeline.countBefore(({ world }) => world.session.number >= number)] as Entry
  const last = entries[timeline.countBefore(({ record }) => record.session > number) - 1] as Entry
  const began = coreEventsOf(first.record.events, 'session-began')[0]?.at ?? 0
  const { title = '', notes = '' } = annotations.on('session', number)
  const gameDates = makeSpan(began, last.world.clock, calendar)
  return { number, title, notes, realDates: makeDates(first.at, last.at), gameDates }
}

/** Those with these words in their title or notes, latest first. */
export function* pastSessions(campaign: Campaign, search = ''): Generator<PastSession> {
  const words = wordsOf(search)
  for (let number = campaign.world.session.number; number > 0; number--) {
    const { title = '', notes = '' } = campaign.annotations.on('session', number)
    if (matchesAll([searchable(`Session ${number} ${title} ${notes}`)], words))
      yield pastSession(campaign, number)
  }
}
