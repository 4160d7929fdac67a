import type { Command } from '../../shared/commands'
import type { Preview } from '../../shared/views'
import { Cup } from '../engine/cup'
import type { Turn } from '../engine/turn'
import { rehearse } from './acting'
import type { Campaign } from './campaign'
import { RULEBOOK } from './rulebook'
import { actionSentences, intent } from './titles'

class DiceNeeded extends Error {}

/** Null where the dice have a say. Throws the command's refusal. */
export function rehearseWithoutDice(campaign: Campaign, command: Command, at: number): Turn | null {
  const noDice = new Cup(() => {
    throw new DiceNeeded()
  })
  try {
    return rehearse(campaign, { command }, noDice, at)
  } catch (error) {
    if (error instanceof DiceNeeded) return null
    throw error
  }
}

/** What a command would do now, as far as that is known before any die is rolled. */
export function preview(campaign: Campaign, given: Command, at: number): Preview {
  const command = RULEBOOK.normalise(given)
  const turn = rehearseWithoutDice(campaign, command, at)
  if (!turn) return { text: intent(command, campaign.world), lines: [], warning: null }
  const action = { command, events: turn.events, before: campaign.world, world: turn.world }
  return {
    text: intent(command, campaign.world, action),
    lines: actionSentences(action).flatMap(({ who, text }) => (who === null ? [] : text)),
    warning: RULEBOOK.warning(turn),
  }
}
