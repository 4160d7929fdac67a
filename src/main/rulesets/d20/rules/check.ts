import { sum } from '../../../../shared/collections'
import type { CommandOf } from '../../../../shared/commands'
import { makeSide, parseLoss, type Loss, type Side } from '../../../../shared/loss'
import { eligible } from '../../../engine/group'
import { enterSession } from '../../../engine/sessions'
import type { Turn } from '../../../engine/turn'
import { rollUnder, sufferEpisode } from './episode'
import { overrule, reviewSetLoss, soften } from './softening'
import { suffers } from './thresholds'

export function check(turn: Turn, command: CommandOf<'check'>): void {
  const loss = parseLoss(command.loss)
  const ids = eligible(turn, command.who, 'no-sanity', ({ name, mind }) =>
    mind ? null : `${name} has no Sanity score.`,
  )
  enterSession(turn, command.after)
  for (const who of ids) face(turn, who, loss, command)
}

function face(turn: Turn, who: string, loss: Loss, { creature, lingering }: CommandOf<'check'>): void {
  const { mind } = turn.minded(who)
  const blanked = mind.blank !== null
  if (suffers(mind, 'permanent')) return turn.emit({ type: 'spared', who, by: 'permanent' })
  if (blanked && !lingering) return turn.emit({ type: 'spared', who, by: 'mind-blank' })

  const rolled = rollSide(turn, who, sideThatApplies(turn, who, loss))
  const points =
    creature === undefined ? overrule(turn, who, rolled) : soften(turn, who, rolled, creature, loss)
  if (points === 0) turn.emit({ type: 'spared', who, by: 'no-loss' })
  else if (blanked) turn.emit({ type: 'loss-held', who, points })
  else sufferEpisode(turn, who, points, 'horror')
}

function sideThatApplies(turn: Turn, who: string, { success, failure }: Loss): Side {
  if (!success) return failure
  const result = rollUnder(turn, who, 'check')
  turn.emit({ type: 'checked', who, ...result })
  reviewSetLoss(turn, who, result.passed)
  return result.passed ? success : failure
}

function rollSide(turn: Turn, who: string, side: Side): number {
  const dice = side.filter(({ faces }) => faces !== null)
  const constant = sum(side, ({ sign, count, faces }) => (faces === null ? sign * count : 0))
  return Math.max(0, constant + rollDice(turn, who, dice, constant))
}

/** For 6−1d4 the roll is what the d4 shows, so nobody has to type a negative number. */
function rollDice(turn: Turn, who: string, dice: Side, constant: number): number {
  if (dice.length === 0) return 0
  if (dice.some(({ sign }) => sign > 0)) return turn.roll(who, 'loss', makeSide(dice), '', constant)
  return -turn.roll(
    who,
    'loss',
    makeSide(dice.map((term) => ({ ...term, sign: 1 }))),
    `taken from ${constant}`,
  )
}
