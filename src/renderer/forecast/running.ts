import type { Playable } from '../../shared/api/bar'
import type { CommandInput } from '../../shared/commands'
import { draft as opposition } from '../rulesets/gauges/oppose.svelte'
import { draft as check } from '../play/check.svelte'
import { act, askOrComplain } from '../state'

/** Plays a command. If it is a horror, its bar then holds it, so that the keys and the cards repeat the same one. */
export async function playHeld(command: CommandInput): Promise<number | undefined> {
  if (command.type === 'check') check.hold(command)
  if (command.type === 'oppose' && !command.power) opposition.hold(command)
  const result = await act(command)
  return result.ok ? result.value?.id : undefined
}

/** Plays a command, and strikes from its plan the horror that it runs. Tells whether it was played. */
export async function playOut({ command, slot }: Playable): Promise<boolean> {
  const entry = await playHeld(command)
  if (entry !== undefined && slot) await askOrComplain('forecast.strike', { ...slot, entry })
  return entry !== undefined
}
