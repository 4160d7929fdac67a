import type { CommandOf } from '../../../../shared/commands'
import { refuse } from '../../../../shared/result'
import { isOutCold } from '../../../../shared/rulesets/d20/fainting'
import { CARE_DC } from '../../../../shared/rulesets/d20/healing'
import { modifier } from '../../../../shared/words'
import { minded, type D20Turn, type Mind } from '../state'
import { engage, unfit } from './healers'
import { endInsanities, episodeToEnd } from './insanity'
import { beyondHelp, stabilise } from './points'
import { isSliding } from './thresholds'

export function needsStabilising(mind: Mind): boolean {
  return isSliding(mind) || mind.sanity < 0
}

export function care(
  turn: D20Turn,
  { healer: given, who, aim, insanity, allowUnfit }: CommandOf<'care'>,
): void {
  const patient = minded(turn, who)
  const lost = beyondHelp(patient)
  if (lost) refuse('beyond-help', lost, 'who')
  const episode = aim === 'snap-out' ? episodeToEnd(patient, insanity) : null
  if (!episode && !needsStabilising(patient.mind))
    refuse('stable', `${patient.name} is neither sliding nor below 0.`, 'aim')

  const healer = engage(turn, given, 'care', [who], 'healer')
  const ailing = unfit(healer)
  if (ailing && !allowUnfit) refuse('unfit-healer', ailing, 'healer')

  const bonus = healer.healBonus
  const hint = `${healer.name}, ${modifier(bonus)} against DC ${CARE_DC}`
  const result = turn.test(who, 'heal', '1d20', hint, (roll) => roll + bonus >= CARE_DC, bonus)
  const by = typeof given === 'string' && { by: given }
  turn.emit({ type: 'cared-for', who, healer: healer.name, ...by, bonus, ...result })
  if (!result.passed) return
  if (episode) endInsanities(turn, who, 'care', ({ id }) => id === episode.id)
  else stabilise(turn, who, 'care')
}

/** A round's effort by anyone, with no check. The episode runs on, with them shaken. */
export function wake(turn: D20Turn, { who }: CommandOf<'wake'>): void {
  const { name, mind } = minded(turn, who)
  const faints = mind.insanities.filter(isOutCold)
  if (faints.length === 0) refuse('awake', `${name} has not fainted, or is already awake.`, 'who')
  for (const faint of faints) turn.emit({ type: 'woken', who, insanity: { ...faint, woken: true } })
}
