import type { CommandOf } from '../../../../shared/commands'
import { parseLoss, type Loss, type Side } from '../../../../shared/loss'
import { enterSession } from '../../../engine/clock'
import { eligible } from '../../../engine/party'
import { reviewSetLoss, rollSide } from '../../../engine/rolling'
import { minded, type D20Turn } from '../state'
import { rollSanity, sufferEpisode } from './episode'
import { changeScores } from './recovery'
import { overrule, soften } from './softening'
import { cutBy, suffers } from './thresholds'

export function check(turn: D20Turn, command: CommandOf<'check'>): void {
  const loss = parseLoss(command.loss)
  const ids = eligible(turn, command.who, 'no-sanity', ({ name, mind }) =>
    mind ? null : `${name} has no Sanity score.`,
  )
  enterSession(turn, command.after)
  for (const who of ids) {
    face(turn, who, loss, command)
    cutMaximum(turn, who, command)
  }
}

function cutMaximum(turn: D20Turn, who: string, command: CommandOf<'check'>): void {
  const { mind } = minded(turn, who)
  const cut = cutBy(command, mind)
  if (cut === 0 || suffers(mind, 'permanent')) return
  if (command.cause) turn.emit({ type: 'tome-read', who, tome: command.cause })
  changeScores(turn, { type: 'scores', who, cut: mind.scores.cut + cut })
}

function face(turn: D20Turn, who: string, loss: Loss, command: CommandOf<'check'>): void {
  const { creature, lingering, modifier } = command
  const { mind } = minded(turn, who)
  const blanked = mind.blank !== null
  if (suffers(mind, 'permanent')) return turn.emit({ type: 'spared', who, by: 'permanent' })
  if (blanked && !lingering) return turn.emit({ type: 'spared', who, by: 'mind-blank' })

  const rolled = rollSide(turn, who, sideThatApplies(turn, who, loss, modifier))
  const points =
    creature === undefined ? overrule(turn, who, rolled) : soften(turn, who, rolled, creature, loss)
  if (points === 0) turn.emit({ type: 'spared', who, by: 'no-loss' })
  else if (blanked) turn.emit({ type: 'loss-held', who, points })
  else sufferEpisode(turn, who, points, 'horror')
}

function sideThatApplies(turn: D20Turn, who: string, { success, failure }: Loss, modifier?: number): Side {
  if (!success) return failure
  const result = rollSanity(turn, who, 'check', modifier)
  turn.emit({ type: 'checked', who, ...result, ...(modifier ? { modifier } : {}) })
  reviewSetLoss(turn, who, 'checked', result.passed)
  return result.passed ? success : failure
}
