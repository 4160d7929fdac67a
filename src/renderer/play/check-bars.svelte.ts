import { tick } from 'svelte'
import type { CommandInput } from '../../shared/commands'
import { isThreat, rulesetOfThreat, type HorrorCommand } from '../../shared/horror'
import type { RulesetId } from '../../shared/rulesets'
import { act } from '../state/act'
import { allRulesets } from '../state/rulesets'
import { go } from '../state/route.svelte'
import { onLeavingCampaign, table } from '../state/table.svelte'
import type { CheckBarUi, Played } from './play-ui'

let picked = $state<RulesetId>()
onLeavingCampaign(() => (picked = undefined))

/** The ruleset whose check bar is on the play screen. */
export function shownBar(): RulesetId | undefined {
  const { rulesets } = table()
  return rulesets.find((id) => id === picked) ?? rulesets[0]
}

export function showBar(id: RulesetId | undefined): void {
  picked = id
}

/** Resolves once the bar is on the screen, and its fields can take the focus. */
export function goToBar(id: RulesetId): Promise<void> {
  go({ screen: 'play' })
  showBar(id)
  return tick()
}

export function checkBarOf(command: HorrorCommand): CheckBarUi | undefined {
  return allRulesets().find(({ id }) => id === rulesetOfThreat(command))?.play.checkBar
}

/** Plays a command, and tells whether it was played. If it is a horror, its bar then holds it. */
export async function playHeld(command: CommandInput, played?: Played): Promise<boolean> {
  if (isThreat(command)) checkBarOf(command)?.hold(command, played)
  return playThen(command, played)
}

export async function playThen(command: CommandInput, played?: Played): Promise<boolean> {
  const result = await act(command)
  if (!result.ok || !result.value) return false
  await played?.(result.value.id)
  return true
}
