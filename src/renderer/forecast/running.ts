import type { Playable } from '../../shared/api/bar'
import { playHeld } from '../play/check-bars.svelte'
import { askOrComplain } from '../state'

/** Plays a command, and strikes from its plan the horror that it runs. Tells whether it was played. */
export async function playOut({ command, slot }: Playable): Promise<boolean> {
  const entry = await playHeld(command)
  if (entry !== undefined && slot) await askOrComplain('forecast.strike', { ...slot, entry })
  return entry !== undefined
}
