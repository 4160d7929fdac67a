import type { Playable } from '../../shared/api/bar'
import { plannedCommand, type PlannedHorror, type Slot } from '../../shared/plans'
import { list } from '../../shared/words'
import { playHeld } from '../play/check-bars.svelte'
import { askOrComplain, here, nameOf } from '../state'

/** Plays a command, and strikes from its plan the horror that it runs. Tells whether it was played. */
export function playOut({ command, slot }: Playable): Promise<boolean> {
  return playHeld(command, slot && ((entry) => askOrComplain('forecast.strike', { ...slot, entry })))
}

export function runPlanned(horror: PlannedHorror, slot: Slot): Promise<boolean> {
  return playOut({ command: plannedCommand(horror, here()), slot })
}

/** Null for the whole party. */
export function namesOfTargets({ targets }: PlannedHorror): string | null {
  return targets ? list(targets.map(nameOf).filter(Boolean)) || 'someone who is gone' : null
}

export function whyNotRun(horror: PlannedHorror): string | null {
  if (plannedCommand(horror, here()).who.length > 0) return null
  return horror.targets
    ? `It is for ${namesOfTargets(horror)}, not with the party now.`
    : 'Nobody is in the party.'
}
