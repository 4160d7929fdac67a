import type { CommandOf } from '../../../../shared/commands'
import { refuse } from '../../../../shared/result'
import { pastLoss } from '../past-losses'
import { minded, type D20Turn } from '../state'
import { beyondHelp, gain } from './points'

export function atone(turn: D20Turn, who: string, { losses: picked = [], quest }: CommandOf<'cast'>): void {
  const { name, mind } = minded(turn, who)
  const losses = [...new Set(picked)]
  if (losses.length === 0)
    refuse('nothing-to-refund', `${name} has no past loss to refund, or none is picked.`, 'losses')

  let points = 0
  for (const id of losses) {
    if (mind.atoned.includes(id))
      refuse('already-refunded', 'One of those losses has already been atoned for.', 'losses')
    points +=
      pastLoss(turn.setting.timeline, who, id) ??
      refuse('unknown-loss', `${name} has suffered no such loss.`, 'losses')
  }
  turn.emit({ type: 'atoned', who, losses, points, quest: quest ?? null })
  if (quest === undefined) gain(turn, who, points, 'atonement')
}

export function finishQuest(turn: D20Turn, { who, quest }: CommandOf<'finish-quest'>): void {
  const character = minded(turn, who)
  const waiting = character.mind.quests.find(({ name }) => name === quest)
  if (!waiting) refuse('no-quest', `${character.name} has no refund waiting for that quest.`, 'quest')
  const lost = beyondHelp(character)
  if (lost) refuse('beyond-help', lost, 'who')
  turn.emit({ type: 'quest-finished', who, quest })
  gain(turn, who, waiting.points, 'atonement')
}
