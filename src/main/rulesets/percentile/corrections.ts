import type { CommandOf } from '../../../shared/commands'
import type { Corrections } from '../../campaign/stale'
import { findCharacter } from '../../engine/world'
import { isOwn } from './events'
import { maximumSanity } from './rules/thresholds'
import type { PercentileWorld } from './state'

const psycheIn = (world: PercentileWorld, who: string): PercentileWorld['party'][number]['percentile'] =>
  findCharacter(world, who)?.percentile ?? null

/** Rolls rest on Sanity and on INT. */
export const corrections: Corrections<PercentileWorld> = {
  corrected: (command) =>
    command.type === 'percentile/correct' && (command.int ?? command.sanity) !== undefined
      ? command.who
      : null,
  mistake(who, commands, before, after) {
    const [wrong, right] = [psycheIn(before, who), psycheIn(after, who)]
    if (!wrong || !right || (wrong.int === right.int && wrong.sanity === right.sanity)) return null
    const shift = right.sanity - wrong.sanity
    return {
      predatesSession: wrong.int !== right.int,
      standsIn: (world) => psycheIn(world, who)?.int === wrong.int,
      affects: (event) =>
        isOwn(event) &&
        (event.type === 'percentile/idea' || (shift !== 0 && event.type === 'percentile/checked')),
      // A corrected Sanity was out by as much then as it is now.
      backdated(world): CommandOf<'percentile/correct'> {
        const all = Object.assign({}, ...commands) as CommandOf<'percentile/correct'>
        const then = psycheIn(world, who) ?? wrong
        const most = maximumSanity({ mythos: all.mythos ?? then.mythos })
        return { ...all, tally: undefined, sanity: Math.max(0, Math.min(most, then.sanity + shift)) }
      },
    }
  },
}
