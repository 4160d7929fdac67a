import type { HouseRules } from '../../../../shared/house-rules'
import { isHere } from '../../../../shared/party'
import { refuse } from '../../../../shared/result'
import type { Healer, Outsider } from '../../../../shared/rulesets/d20/commands'
import { RANKS_NEEDED } from '../../../../shared/rulesets/d20/healing'
import { whyOutOfStory } from '../../../engine/party'
import type { D20Character, D20Turn, D20World, Mind } from '../state'
import { isSliding, suffers } from './thresholds'

export type Treatment = 'care' | 'therapy'

/** A party member or an outsider, as the rules see either. */
export interface Practitioner extends Outsider {
  id: string
  mind: Mind | null
}

export function practitioner(turn: D20Turn, healer: Healer, field: string): Practitioner {
  return typeof healer === 'string'
    ? turn.character(healer, field)
    : { ...healer, id: `outsider ${healer.name.toLowerCase()}`, mind: null }
}

export function unfit({ name, mind }: Practitioner): string | null {
  if (mind && isSliding(mind)) return `${name} is sliding, and unfit to treat anyone.`
  return mind && mind.insanities.length > 0 ? `${name} is insane, and unfit to treat anyone.` : null
}

/** An episode only costs a therapist the days that it lasts. */
export function unfitForLong({ name, mind }: Practitioner): string | null {
  const lasting = mind && (suffers(mind, 'indefinite') || suffers(mind, 'permanent'))
  return lasting ? `${name} is insane, and unfit to give therapy.` : null
}

export function unskilled(
  { name, healRanks }: Practitioner,
  treatment: Treatment,
  rules: HouseRules,
): string | null {
  const waived = treatment === 'care' && !rules.careNeedsRanks
  return waived || healRanks >= RANKS_NEEDED
    ? null
    : `${name} has ${healRanks} of the ${RANKS_NEEDED} Heal ranks needed.`
}

export function cannotHeal(healer: Practitioner, treatment: Treatment, rules: HouseRules): string | null {
  return unskilled(healer, treatment, rules) ?? (treatment === 'care' ? unfit(healer) : unfitForLong(healer))
}

/** Refuses a healer who lacks the ranks or is among the patients. An outsider is remembered for next time. */
export function engage(
  turn: D20Turn,
  healer: Healer,
  treatment: Treatment,
  patients: string[],
  field: string,
): Practitioner {
  const engaged = practitioner(turn, healer, field)
  const gone = typeof healer === 'string' && whyOutOfStory(turn.character(healer))
  if (gone) refuse('retired', gone, field)
  const lacking = unskilled(engaged, treatment, turn.world.rules)
  if (lacking) refuse('unskilled-healer', lacking, field)
  if (patients.includes(engaged.id)) refuse('own-healer', `${engaged.name} cannot treat themselves.`, field)
  if (typeof healer !== 'string') turn.emit({ type: 'outsider-met', outsider: healer })
  return engaged
}

/** Of those present and able to give immediate care, the one with the highest bonus. */
export function bestHealer({ party, rules }: D20World, patient: string): D20Character | undefined {
  return party
    .filter((healer) => healer.id !== patient && isHere(healer) && !cannotHeal(healer, 'care', rules))
    .sort((a, b) => b.healBonus - a.healBonus)[0]
}
