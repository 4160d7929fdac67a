import type { Agent } from '../../../shared/rulesets/bonds/views'
import type { Corrections } from '../../campaign/stale'
import { findCharacter } from '../../engine/world'
import { maximumSanity } from './rules/thresholds'
import type { BondsWorld } from './state'

const agentIn = (world: BondsWorld, who: string): Agent | null => findCharacter(world, who)?.agent ?? null

const allButSanity = ({ sanity, ...rest }: Agent): string => JSON.stringify(rest)

/** Rolls rest on Sanity. The other scores move in play, so a change to them cannot be dated back. */
export const corrections: Corrections<BondsWorld> = {
  corrected: (command) =>
    command.type === 'bonds/scores' && command.sanity !== undefined ? command.who : null,
  mistake(who, _, before, after) {
    const [wrong, right] = [agentIn(before, who), agentIn(after, who)]
    if (!wrong || !right || wrong.sanity === right.sanity || allButSanity(wrong) !== allButSanity(right))
      return null
    return {
      predatesSession: false,
      standsIn: (world) => agentIn(world, who) !== null,
      affects: ({ type }) => ['bonds/checked', 'bonds/resisted', 'bonds/pursued'].includes(type),
      backdated(world) {
        const then = agentIn(world, who) ?? wrong
        const sanity = Math.max(0, Math.min(maximumSanity(then), then.sanity + right.sanity - wrong.sanity))
        return { type: 'bonds/scores', who, sanity }
      },
    }
  },
}
