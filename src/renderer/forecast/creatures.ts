import type { SavedPlan } from '../../shared/api/forecast'
import type { PlannedHorror } from '../../shared/plans'
import type { PlannedCheck } from '../../shared/rulesets/d20/horrors'

/** Habituation tells creatures apart by name, so one that has none yet is lent a name of its own. */
export function creatureName({ cause }: PlannedHorror, plans: SavedPlan[]): string {
  if (cause?.trim()) return cause
  const horrors = plans.flatMap(({ plan }) => plan.scenes.flatMap((scene) => scene.horrors))
  const taken = new Set(horrors.map((horror) => horror.type === 'check' && horror.creature))
  let number = 1
  while (taken.has(`Unnamed creature ${number}`)) number++
  return `Unnamed creature ${number}`
}

/** A creature goes by its horror's name, unless it was given another. */
export function renamed(horror: PlannedHorror, cause: string): Pick<PlannedCheck, 'cause' | 'creature'> {
  const creature = horror.type === 'check' && horror.creature?.trim()
  const former = horror.cause?.trim()
  const follows = creature && (!former || creature === former) && cause.trim()
  return { cause, ...(follows && { creature: cause }) }
}
