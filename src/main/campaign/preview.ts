import { makeMoment } from '../../shared/calendar'
import type { Command } from '../../shared/commands'
import type { Preview } from '../../shared/views'
import type { PlayedAction } from '../engine/commands'
import { Roller } from '../engine/roller'
import type { Turn } from '../engine/turn'
import { rehearse } from './acting'
import type { Campaign } from './campaign'
import { RULEBOOK } from './rulebook'
import { actionSentences, intent } from './titles'

class DiceNeeded extends Error {}

/** Null where the dice have a say. Throws the command's refusal. */
export function rehearseWithoutDice(campaign: Campaign, command: Command, at: number): Turn | null {
  const noDice = new Roller(() => {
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
  const { world, calendar } = campaign
  const words = (played?: PlayedAction): string =>
    command.type === 'advance'
      ? `${intent(command, world)}, to ${makeMoment(world.clock + command.seconds, calendar)}`
      : intent(command, world, played)
  if (!turn) return { text: words(), lines: [], warning: null }
  const action = { command, events: turn.events, before: world, world: turn.world }
  return {
    text: words(action),
    lines: actionSentences(action).flatMap(({ who, text }) => (who === null ? [] : text)),
    warning: RULEBOOK.warning(turn),
  }
}
