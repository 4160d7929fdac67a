import { groupBy, sum } from '../../../../shared/collections'
import { refuse } from '../../../../shared/result'
import type { DowntimeReport } from '../../../../shared/rulesets/d20/views'
import { DAY } from '../../../../shared/time'
import { coreEventsOf } from '../../../engine/core-events'
import { eventsAbout, type GameEvent } from '../../../engine/events'
import type { Rulebook } from '../../../engine/rulebook'
import { findCharacter, isDeleted, nameIn } from '../../../engine/world'
import { eventsOf, isOwn } from '../events'
import { retold } from '../../../campaign/retold'
import { hoursIn } from '../rules/downtime'
import type { D20Campaign, D20World } from '../state'

type Day = DowntimeReport['diary'][number]

export function downtimeReport({ timeline }: D20Campaign, id: number): DowntimeReport {
  const entry = timeline.find(id)
  const command = entry?.record.command
  if (!entry || command?.type !== 'downtime') refuse('not-downtime', 'That entry is not a downtime.', 'entry')
  const { before, world, record } = retold(entry, timeline.world)
  const dayOf = (at: number): number => Math.max(1, Math.ceil((at - before.clock) / DAY))

  const nameToday = (healer: string): string =>
    world.party[entry.world.party.findIndex(({ name }) => name === healer)]?.name ?? healer
  const therapists = groupBy(eventsOf(record.events, 'therapy-day'), ({ healer }) => nameToday(healer))
  const days = groupBy(record.events, ({ at }) => dayOf(at))
  const scores = new Map(before.party.map(({ id, mind }) => [id, mind?.sanity ?? 0]))
  const diary = [...days].map(([day, events]) => diaryDay(day, events, scores, world, timeline.rulebook))

  const treatments = groupBy(eventsOf(record.events, 'treated'), ({ who }) => who)
  const patients = command.groups
    .flatMap(({ patients }) => patients)
    .filter((who) => !isDeleted(timeline.world, who))
    .map((who) => {
      const outcomes = (treatments.get(who) ?? []).map(({ outcome }) => outcome)
      const others = eventsOf(eventsAbout(record.events, who), 'sanity-changed').filter(
        (event) => !routine(event),
      )
      return {
        who,
        name: nameIn(world, who),
        from: findCharacter(before, who)?.mind?.sanity ?? 0,
        to: scores.get(who) ?? 0,
        gains: outcomes.filter((outcome) => outcome === 'gain').length,
        relapses: outcomes.filter((outcome) => outcome === 'relapse').length,
        lost: sum(others, ({ change }) => -change),
      }
    })

  return {
    days: dayOf(world.clock),
    seconds: world.clock - before.clock,
    hours: hoursIn(record.events),
    stopped: coreEventsOf(record.events, 'time-passed').some(({ stopped }) => stopped)
      ? 'Downtime ended when someone began to slide.'
      : null,
    therapists: [...therapists].map(([name, worked]) => ({ name, hours: hoursIn(worked) })),
    patients,
    diary: diary.filter(({ treated, notes }) => treated.length + notes.length > 0),
  }
}

function routine(event: GameEvent): boolean {
  if (!isOwn(event)) return false
  return (
    event.type === 'treated' ||
    (event.type === 'sanity-changed' && (event.by === 'therapy' || event.by === 'relapse'))
  )
}

/** Brings `scores` up to the end of the day. */
function diaryDay(
  day: number,
  events: GameEvent[],
  scores: Map<string, number>,
  world: D20World,
  rulebook: Rulebook,
): Day {
  for (const { who, sanity } of eventsOf(events, 'sanity-changed')) scores.set(who, sanity)
  return {
    day,
    hours: hoursIn(events),
    treated: eventsOf(events, 'treated').map(({ who, roll, bonus, outcome }) => ({
      who,
      roll,
      total: roll + bonus,
      outcome,
      sanity: scores.get(who) ?? 0,
    })),
    notes: rulebook
      .sentences(
        events.filter((event) => !routine(event)),
        world,
      )
      .map(({ text }) => text),
  }
}
