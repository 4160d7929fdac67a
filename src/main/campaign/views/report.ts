import { refuse } from '../../../shared/result'
import { DAY } from '../../../shared/time'
import type { DowntimeReport } from '../../../shared/views'
import { eventsOf, type GameEvent } from '../../rules/events'
import { findCharacter, type World } from '../../rules/world'
import type { Campaign } from '../campaign'
import { tell } from '../telling/lines'

type Day = DowntimeReport['diary'][number]

export function downtimeReport({ timeline }: Campaign, id: number): DowntimeReport {
  const entry = timeline.find(id)
  const command = entry?.record.command
  if (!entry || command?.type !== 'downtime') refuse('not-downtime', 'That entry is not a downtime.', 'entry')
  const { before, world, record } = entry
  const dayOf = (at: number): number => Math.max(1, Math.ceil((at - before.clock) / DAY))

  const therapists = new Map<string, number>()
  for (const { healer, hours } of eventsOf(record.events, 'therapy-day'))
    therapists.set(healer, (therapists.get(healer) ?? 0) + hours)

  const days = new Map<number, GameEvent[]>()
  for (const event of record.events)
    days.get(dayOf(event.at))?.push(event) ?? days.set(dayOf(event.at), [event])
  const scores = new Map(before.party.map(({ id, mind }) => [id, mind?.sanity ?? 0]))
  const diary = [...days].map(([day, events]) => diaryDay(day, events, scores, world))

  const treatments = eventsOf(record.events, 'treated')
  const patients = command.groups
    .flatMap(({ patients }) => patients)
    .map((who) => {
      const outcomes = treatments.filter((treated) => treated.who === who).map(({ outcome }) => outcome)
      return {
        who,
        name: findCharacter(world, who)?.name ?? '',
        from: findCharacter(before, who)?.mind?.sanity ?? 0,
        to: scores.get(who) ?? 0,
        gains: outcomes.filter((outcome) => outcome === 'gain').length,
        relapses: outcomes.filter((outcome) => outcome === 'relapse').length,
      }
    })

  return {
    days: dayOf(world.clock),
    hours: diary.reduce((sum, { hours }) => sum + hours, 0),
    stopped: eventsOf(record.events, 'time-passed').some(({ stopped }) => stopped)
      ? 'Downtime ended when someone began to slide.'
      : null,
    therapists: [...therapists].map(([name, hours]) => ({ name, hours })),
    patients,
    diary: diary.filter(({ treated, notes }) => treated.length + notes.length > 0),
  }
}

/** Brings `scores` up to the end of the day. */
function diaryDay(day: number, events: GameEvent[], scores: Map<string, number>, world: World): Day {
  for (const { who, sanity } of eventsOf(events, 'sanity-changed')) scores.set(who, sanity)
  const routine = (event: GameEvent): boolean =>
    event.type === 'treated' ||
    (event.type === 'sanity-changed' && (event.by === 'therapy' || event.by === 'relapse'))
  return {
    day,
    hours: eventsOf(events, 'therapy-day').reduce((sum, { hours }) => sum + hours, 0),
    treated: eventsOf(events, 'treated').map(({ who, roll, bonus, outcome }) => ({
      who,
      roll,
      total: roll + bonus,
      outcome,
      sanity: scores.get(who) ?? 0,
    })),
    notes: tell(
      events.filter((event) => !routine(event)),
      world,
    ).map(({ text }) => text),
  }
}
