import type { CommandOf } from '../../../../shared/commands'
import { LIMITS } from '../../../../shared/limits'
import { eligible } from '../../../engine/party'
import { rollAward } from '../../../engine/rolling'
import { minded, type D20Turn, type Scores } from '../state'
import { beyondHelp, fall, gain, setSanity } from './points'
import { abilityModifier, maximumSanity, noReturn, suffers } from './thresholds'

export function gainLevel(turn: D20Turn, command: CommandOf<'level'>): void {
  for (const who of eligible(turn, command.who, 'beyond-help', beyondHelp)) {
    const { level, mind } = minded(turn, who)
    turn.emit({ type: 'edited', who, changes: { level: Math.min(LIMITS.score, level + 1) } })
    gain(turn, who, Math.max(1, abilityModifier(mind.scores.base)), 'level')
  }
}

export function award(turn: D20Turn, command: CommandOf<'award'>): void {
  for (const who of eligible(turn, command.who, 'beyond-help', beyondHelp))
    gain(turn, who, rollAward(turn, who, command.points), 'award')
}

/** When the maximum falls, Sanity falls by as much. When it rises, Sanity stays. */
export function changeScores(
  turn: D20Turn,
  { who, base, drain, damage, boost, cut }: CommandOf<'scores'>,
): void {
  const { rules } = turn.world
  const { mind } = minded(turn, who)
  const old = mind.scores
  const scores: Scores = {
    base: base ?? old.base,
    drain: drain ?? old.drain,
    damage: damage ?? old.damage,
    boost: boost ?? old.boost,
    cut: cut ?? old.cut,
  }
  turn.emit({ type: 'scores-changed', who, scores, starting: mind.starting })
  if (suffers(mind, 'permanent')) return

  const lost = Math.max(0, maximumSanity(old) - maximumSanity(scores))
  const [formerFloor, floor] = [noReturn(old, rules), noReturn(scores, rules)]
  const overtaken = floor > formerFloor && mind.sanity <= floor
  if (lost > 0 || overtaken) fall(turn, who, lost, 'maximum')
  // Whom the point of no return overtakes rests on it, unless a change of house rule had left them past it already.
  if (overtaken && mind.sanity > formerFloor && suffers(minded(turn, who).mind, 'permanent'))
    setSanity(turn, who, floor, 'maximum')
}
