import type { Command } from '../../shared/commands'
import type { Preview } from '../../shared/views'
import { Cup } from '../engine/cup'
import { gistOf } from '../rulesets/d20/views/gist'
import { rehearse } from './acting'
import type { Campaign } from './campaign'
import { RULEBOOK } from './rulebook'
import { actionSentences, intent } from './titles'

class DiceNeeded extends Error {}

/** What a command would do now, as far as that is known before any die is rolled. Throws its refusal. */
export function preview(campaign: Campaign, given: Command, at: number): Preview {
  const command = RULEBOOK.normalise(given)
  const noDice = new Cup(() => {
    throw new DiceNeeded()
  })
  try {
    const turn = rehearse(campaign, { command }, noDice, at)
    const deed = { command, events: turn.events, before: campaign.world, world: turn.world }
    const lines = actionSentences(deed).filter(({ who }) => who !== null)
    return {
      text: intent(command, campaign.world, deed),
      lines: lines.map(({ text }) => text),
      gist: gistOf(turn),
      warning: RULEBOOK.warning(turn),
    }
  } catch (error) {
    if (error instanceof DiceNeeded)
      return { text: intent(command, campaign.world), lines: [], gist: [], warning: null }
    throw error
  }
}
