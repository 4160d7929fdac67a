import type { Playable } from '../../shared/api/bar'
import { act, tell } from '../state'

/** Plays a command, and strikes from its plan the horror that it runs. Tells whether it was played. */
export async function playOut({ command, slot }: Playable): Promise<boolean> {
  const result = await act(command)
  const entry = result.ok && result.value
  if (entry && slot) await tell('forecast.strike', { ...slot, entry: entry.id })
  return !!entry
}
