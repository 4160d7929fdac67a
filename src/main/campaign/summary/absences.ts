import type { CommandRule } from '../../engine/commands'
import { findCharacter, isPresent, type World } from '../../engine/world'
import type { Entry, Timeline } from '../timeline'
import type { Span } from './span'

/** A stretch in which a handout takes someone for away: from one entry's id until another's. */
export interface Absence {
  who: string
  from: number
  until: number
}

/** The times when someone was put in the party and, at entry `since` or later, taken out without having appeared. */
export function unseenStays(timeline: Timeline, since: number): Absence[] {
  return ['presence', 'start-session']
    .flatMap((type) => timeline.byCommand.of(type).filter(({ id }) => id >= since))
    .flatMap((exit) =>
      exit.before.party.flatMap(({ id }) =>
        isPresent(exit.before, id) && !isPresent(exit.world, id) ? unseenStay(timeline, id, exit) : [],
      ),
    )
}

/** To appear is to take part in play, to die in a session, or to sit through a whole session. */
function unseenStay(timeline: Timeline, who: string, exit: Entry): Absence[] {
  const { number, open } = exit.before.session
  if (open && findCharacter(exit.world, who)?.presence === 'dead') return []
  const lastEnded = open && exit.record.command.type === 'presence' ? number - 1 : number
  for (let place = timeline.countBefore(({ id }) => id >= exit.id) - 1; ; place--) {
    const { id, record, before, world } = timeline.entries[place] as Entry
    const played =
      isPlay(timeline.rulebook.command(record.command)) && record.events.some((event) => event.who === who)
    if (played || world.session.number < lastEnded) return []
    if (!isPresent(before, who)) return [{ who, from: id, until: exit.id }]
  }
}

/** The span as if they had been away, which the players' allow-list says nothing of. */
export function withAbsences(span: Span, absences: Absence[]): Span {
  const asOf = (id: number, world: World): World => {
    const away = absences.filter(({ from, until }) => from <= id && id < until).map(({ who }) => who)
    if (away.length === 0) return world
    const party = world.party.map((one) =>
      away.includes(one.id) ? { ...one, presence: 'away' as const } : one,
    )
    return { ...world, party }
  }
  const entries = span.entries.map((entry) => {
    const [before, world] = [asOf(entry.id - 1, entry.before), asOf(entry.id, entry.world)]
    return before === entry.before && world === entry.world ? entry : { ...entry, before, world }
  })
  return { entries, from: entries[0]?.before ?? span.from, to: entries.at(-1)?.world ?? span.to }
}

/** Anything but a horror or help may be the GM getting a character ready. */
function isPlay({ threat, appearance }: CommandRule): boolean {
  return !!(threat ?? appearance)
}
