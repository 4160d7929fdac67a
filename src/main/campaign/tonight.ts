import type { Tonight } from '../../shared/api/forecast'
import { hasBegun, isPlayedOut, sceneTitle, type Plan, type Scene, type Slot } from '../../shared/plans'
import type { Campaign } from './campaign'
import { changePlan, markCurrent, savedPlans, withoutUndoneRuns } from './planning'

/** What the play screen shows of the plans. Until the GM chooses, it is the latest plan, or the chart if there is none. */
export function tonight(campaign: Campaign): Tonight {
  const all = savedPlans(campaign)
  const chosen = campaign.annotations.on('tonight')
  const saved = all.find(({ id }) => id === chosen.plan) ?? all.at(-1)
  return {
    show: chosen.show ?? (saved ? 'plan' : 'chart'),
    plans: all.map(({ id, plan }) => ({ id, name: plan.name })),
    open: saved ? opened(saved.id, withoutUndoneRuns(saved.plan, campaign)) : null,
  }
}

export function turnTo(campaign: Campaign, { plan, scene }: Omit<Slot, 'place'>, at: number): void {
  changePlan(campaign, plan, at, (copy) => markCurrent(copy, scene))
}

function opened(id: string, plan: Plan): Tonight['open'] {
  const { scenes } = plan
  const place = placeIn(scenes)
  const scene = scenes[place]
  if (!scene) return null
  const before = scenes.slice(0, place).findLast(({ horrors }) => horrors.length > 0)
  return {
    plan: id,
    place,
    of: scenes.length,
    scene,
    title: sceneTitle(plan, place),
    next: place + 1 < scenes.length ? sceneTitle(plan, place + 1) : null,
    between: !!before && hasBegun(before) && !hasBegun(scene),
  }
}

/** Where the GM has turned to no scene, play is at the first that has not been played out. */
function placeIn(scenes: Scene[]): number {
  const current = scenes.findIndex(({ current }) => current)
  if (current >= 0) return current
  const begun = scenes.findIndex(hasBegun)
  if (begun < 0) return 0
  const toCome = scenes.findIndex((scene, place) => place >= begun && !isPlayedOut(scene))
  return toCome < 0 ? scenes.length - 1 : toCome
}
