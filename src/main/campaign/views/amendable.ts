import { INSANITIES, nameOf } from '../../../shared/rulesets/d20/insanity'
import { HOUR } from '../../../shared/time'
import type { Amendable } from '../../../shared/views'
import { eventsAbout, eventsOf, type GameEvent } from '../../engine/events'
import { breakingLoss } from '../../rulesets/d20/rules/thresholds'
import { findCharacter } from '../../engine/world'
import { amendable } from '../amending'
import type { Campaign } from '../campaign'
import type { Entry } from '../timeline'
import { gapBefore } from './gap'

export function amendableView(campaign: Campaign): Amendable | null {
  const entry = amendable(campaign)
  if (!entry) return null
  const { record, before } = entry
  const { command, events } = record
  const began = events.some(({ type }) => type === 'session-began')
  return {
    entry: entry.id,
    asksTime:
      began &&
      before.session.number > 0 &&
      !('after' in command) &&
      gapBefore(campaign.timeline, record.session, before.clock) === 0,
    characters: entry.world.party.flatMap(({ id }) => {
      const own = eventsAbout(events, id)
      return own.length > 0 ? choicesFor(id, own, entry) : []
    }),
  }
}

function choicesFor(
  who: string,
  events: GameEvent[],
  { record: { command, rulings }, before }: Entry,
): Amendable['characters'][number] {
  const loss = lossIn(events)
  const sanity = findCharacter(before, who)?.mind?.sanity ?? 0
  const brokenByTally =
    eventsOf(events, 'tally-filled').some(({ already }) => !already) &&
    (loss ?? 0) < breakingLoss(sanity, 0, before.rules)
  const began = loss === null ? [] : eventsOf(events, 'insanity-began')
  return {
    who,
    loss,
    ruling: rulings?.[who] ?? {},
    conditions: began.map(({ insanity }) => {
      const { id, kind, effect } = insanity
      const veto = kind === 'short' || kind === 'long' ? 'temporary' : kind
      return { id, veto, name: nameOf(insanity), effect, table: effect && INSANITIES[kind].table }
    }),
    offers:
      brokenByTally && command.type === 'check'
        ? [
            {
              group: 'Earlier losses',
              label: 'That was over an hour ago',
              pressing: true,
              amendment: { change: 'time', seconds: HOUR },
            },
          ]
        : [],
  }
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
