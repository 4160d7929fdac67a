import type { RULESET_REQUESTS } from '../../shared/api'
import type { Handlers } from '../../shared/api/request'
import type { Command } from '../../shared/commands'
import type { Campaign } from '../campaign/campaign'
import { rehearseWithoutDice } from '../campaign/preview'
import type { Turn } from '../engine/turn'
import type { World } from '../engine/world'
import { RULESETS } from '../rulesets'
import type { App } from '../service/app'

/** What a ruleset's handlers work with. */
export interface OpenCampaign<W extends World = World> {
  readonly campaign: Campaign<W>
  /** What a command would do now, with nothing recorded; null where the dice have a say. Throws its refusal. */
  rehearse(command: Command): Turn<W> | null
}

export function rulesetHandlers({ current, now }: App): Handlers<typeof RULESET_REQUESTS> {
  const open: OpenCampaign = {
    get campaign() {
      return current.campaign
    },
    rehearse: (command) => rehearseWithoutDice(current.campaign, command, now()),
  }
  return Object.assign({}, ...RULESETS.map(({ handlers }) => handlers?.(open))) as Handlers<
    typeof RULESET_REQUESTS
  >
}
