import type { CommandOf } from '../../../../shared/commands'
import { refuse } from '../../../../shared/result'
import { isOutCold } from '../../../../shared/rulesets/d20/fainting'
import { minded, type D20Turn } from '../state'

/** A round's effort by anyone, with no check. The episode runs on, with them shaken. */
export function wake(turn: D20Turn, { who }: CommandOf<'wake'>): void {
  const { name, mind } = minded(turn, who)
  const faints = mind.insanities.filter(isOutCold)
  if (faints.length === 0) refuse('awake', `${name} has not fainted, or is already awake.`, 'who')
  for (const faint of faints) turn.emit({ type: 'woken', who, insanity: { ...faint, woken: true } })
}
