import type { SavedPlan } from '../../shared/api/forecast'
import { describeCut, type LossThreat } from '../../shared/threat'

export function lossTags({ cause, loss, creature, cut }: LossThreat & { cut?: number }): string[] {
  return [
    ...(loss.includes('/') ? [] : ['no check']),
    ...(creature ? [creature === cause ? 'creature' : `creature: ${creature}`] : []),
    ...describeCut(cut),
  ]
}

/** Creatures are told apart by name, so one that has none yet is lent a name of its own. */
export function creatureName({ cause }: LossThreat, plans: SavedPlan[]): string {
  if (cause?.trim()) return cause
  const horrors = plans.flatMap(({ plan }) => plan.scenes.flatMap((scene) => scene.horrors))
  const taken = new Set(horrors.map((horror) => 'creature' in horror && horror.creature))
  let number = 1
  while (taken.has(`Unnamed creature ${number}`)) number++
  return `Unnamed creature ${number}`
}

/** A creature goes by its horror's name, unless it was given another. */
export function renamed(horror: LossThreat, cause: string): Pick<LossThreat, 'creature'> {
  const creature = horror.creature?.trim()
  const former = horror.cause?.trim()
  return creature && (!former || creature === former) && cause.trim() ? { creature: cause } : {}
}
