import { DAY } from '../../../shared/time'
import type { Timeline } from '../timeline'

/** The game time let pass ahead of a session, up to `clock`: since the one before, or as days that closed it. */
export function gapBefore(timeline: Timeline, session: number, clock: number): number {
  const end = timeline.countBefore(({ record }) => record.session >= session)
  const last = timeline.entries
    .slice(Math.max(0, end - 2), end)
    .findLast(({ record }) => record.command.type !== 'end-session')
  if (!last) return 0
  const { record, before, world } = last
  const closing = ['advance', 'downtime'].includes(record.command.type) && world.clock - before.clock >= DAY
  return clock - (closing ? before : world).clock
}
