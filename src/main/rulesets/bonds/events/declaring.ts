import type { Agent } from '../../../../shared/rulesets/bonds/views'
import { eventDeclarers } from '../../../engine/events'
import type { BondsCharacter, BondsWorld } from '../state'

export const { characterEvent } = eventDeclarers<BondsWorld>()

export function onAgent<E>(
  change: (agent: Agent, event: E) => Partial<Agent>,
): (character: BondsCharacter, event: E) => Partial<BondsCharacter> {
  return ({ agent }, event) => ({ agent: agent && { ...agent, ...change(agent, event) } })
}

/** "(77 against 41)". A roll is null where the GM only said how it went. */
export const against = ({ roll, target }: { roll: number | null; target: number }): string =>
  `(${roll === null ? '' : `${roll} `}against ${target})`
