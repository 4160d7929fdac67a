import { refuse } from '../../../shared/result'
import type { Agent } from '../../../shared/rulesets/bonds/views'
import { eventDeclarers } from '../../engine/events'
import type { Turn } from '../../engine/turn'
import type { Character, World } from '../../engine/world'
import type { BondsEvent } from './events'

export interface BondsCharacter extends Character {
  agent: Agent | null
}
export type BondsWorld = World<BondsCharacter>
export type BondsTurn = Turn<BondsWorld, BondsEvent>

export const notAnAgent = ({ name, agent }: BondsCharacter): string | null =>
  agent ? null : `${name} has no POW and CHA yet.`

export function agentOf(turn: BondsTurn, who: string): Agent {
  const character = turn.character(who)
  return character.agent ?? refuse('no-sanity', notAnAgent(character) ?? '', 'who')
}

/** Refuses the permanently insane. */
export function saneAgent(turn: BondsTurn, who: string): Agent {
  const agent = agentOf(turn, who)
  return agent.sanity > 0
    ? agent
    : refuse('beyond-help', `${turn.character(who).name} is permanently insane.`, 'who')
}

export const { characterEvent } = eventDeclarers<BondsWorld>()

export function onAgent<E>(
  change: (agent: Agent, event: E) => Partial<Agent>,
): (character: BondsCharacter, event: E) => Partial<BondsCharacter> {
  return ({ agent }, event) => ({ agent: agent && { ...agent, ...change(agent, event) } })
}
