import type { CommandOf } from '../../../../shared/commands'
import { refuse } from '../../../../shared/result'
import { HOUR } from '../../../../shared/time'
import { passTime } from '../../../engine/clock'
import { rollAward, rollUnder, type Rolled } from '../../../engine/rolling'
import { psycheOf, type PercentileTurn } from '../state'
import { changeSanity, end, requireReachable } from './points'

export function rest(turn: PercentileTurn, command: CommandOf<'percentile/rest'>): void {
  for (const who of command.who) requireReachable(turn, who)
  passTime(turn, 8 * HOUR)
  for (const who of command.who) {
    end(turn, who, 'rest', ({ kind }) => kind === 'bout' || kind === 'temporary')
    turn.emit({ type: 'percentile/rested', who })
  }
}

export function award(turn: PercentileTurn, command: CommandOf<'percentile/award'>): void {
  for (const who of command.who) requireReachable(turn, who)
  for (const who of command.who) changeSanity(turn, who, rollAward(turn, who, command.points), 'award')
}

export function helpSelf(turn: PercentileTurn, { who: ids, key }: CommandOf<'percentile/self-help'>): void {
  for (const who of ids)
    if (!requireReachable(turn, who).connection && key)
      refuse('no-connection', `${turn.character(who).name} has no key connection.`, 'key')
  for (const who of ids) {
    const { sanity, connection } = psycheOf(turn, who)
    const plain = rollUnder(turn, who, 'check', sanity)
    const rolled = key ? withBonusDie(turn, who, plain) : plain
    turn.emit({ type: 'percentile/self-helped', who, ...rolled })
    if (rolled.passed) {
      changeSanity(turn, who, turn.roll(who, 'gain', '1d6'), 'self-help')
      if (key) end(turn, who, 'self-help', ({ kind }) => kind === 'indefinite')
    } else {
      changeSanity(turn, who, -1, 'setback')
      if (key) turn.emit({ type: 'percentile/connection-lost', who, connection })
    }
  }
}

/** A second tens die goes with the same units, and the lower result stands. 00 and 0 make 100. */
function withBonusDie(turn: PercentileTurn, who: string, rolled: Rolled): Rolled {
  if (rolled.roll === null) return rolled
  const tens = turn.roll(who, 'percentile/tens', '1d10', '1 to 9 for 10 to 90, and 0 for 00') % 10
  const roll = Math.min(rolled.roll, 10 * tens + (rolled.roll % 10) || 100)
  return { ...rolled, roll, passed: roll <= rolled.target }
}

export function develop(turn: PercentileTurn, command: CommandOf<'percentile/develop'>): void {
  for (const who of command.who)
    if (requireReachable(turn, who).usedTo.length > 0) turn.emit({ type: 'percentile/developed', who })
}
