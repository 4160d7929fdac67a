import { tick } from 'svelte'
import { threatOf, type Horror } from '../../shared/horror'
import type { Plan, PlannedHorror } from '../../shared/plans'
import type { Result } from '../../shared/result'
import { HOUR } from '../../shared/time'
import { complain, table } from '../state'
import { act } from '../state/act'
import { rulesets } from '../state/rulesets'

export type Edited = Promise<Result<unknown> | undefined>

/** Changes the open plan and saves it. `change` runs on a copy first, so it must find things by their place. */
export type Edit = (change: (plan: Plan) => unknown) => Edited

/** An edit made by a button, which has no field to show a refusal beside. The button keeps the focus. */
export async function press(edit: Edit, change: Parameters<Edit>[0]): Promise<void> {
  const focused = document.activeElement
  const saved = edit(change)
  await tick()
  if (focused instanceof HTMLElement) focused.focus()
  const result = await saved
  if (result?.ok === false) complain(result.refusal.message)
}

/** A plan keeps its own copy, whatever becomes of the library's. */
export function planned(horror: Horror): PlannedHorror {
  return threatOf(horror, rulesets(), table())
}

export function moveScene({ scenes }: Plan, scene: number, step: 1 | -1): void {
  scenes.splice(scene + step, 0, ...scenes.splice(scene, 1))
}

/** Past either end of its scene, a horror goes into the next. */
export function moveHorror({ scenes }: Plan, scene: number, place: number, step: 1 | -1): void {
  const horrors = scenes[scene]?.horrors ?? []
  const stays = place + step >= 0 && place + step < horrors.length
  const moved = horrors.splice(place, 1)
  if (stays) horrors.splice(place + step, 0, ...moved)
  else if (step > 0) scenes[scene + 1]?.horrors.unshift(...moved)
  else scenes[scene - 1]?.horrors.push(...moved)
}

export const letHourPass = (): unknown => act({ type: 'advance', seconds: HOUR })
