import type { Named, SavedPlan } from '../../shared/api/forecast'
import { isThreat, likeness } from '../../shared/horror'
import { isMetBy, type Plan, type PlannedHorror, type Slot } from '../../shared/plans'
import { refuse } from '../../shared/result'
import { enterSession } from '../engine/clock'
import { Roller } from '../engine/roller'
import type { World } from '../engine/world'
import { rehearse, type Moment } from './acting'
import type { Campaign } from './campaign'

/** A horror whose running was undone is still to come. */
export function wasRun(ran: PlannedHorror['ran'], { timeline }: Campaign): boolean {
  return ran !== undefined && timeline.find(ran) !== undefined
}

/** A copy that may be changed, without the marks of runs that were undone. */
export function withoutUndoneRuns(plan: Plan, campaign: Campaign): Plan {
  const stands = ({ ran, ...horror }: PlannedHorror): PlannedHorror =>
    wasRun(ran, campaign) ? { ...horror, ran } : horror
  return { ...plan, scenes: plan.scenes.map((scene) => ({ ...scene, horrors: scene.horrors.map(stands) })) }
}

/** Oldest first, as they were saved. */
export function savedPlans({ annotations }: Campaign): SavedPlan[] {
  return annotations.all('plan').flatMap(({ id, plan }) => (plan ? { id, plan } : []))
}

export function plansOf(campaign: Campaign): SavedPlan[] {
  return savedPlans(campaign).map(({ id, plan }) => ({ id, plan: withoutUndoneRuns(plan, campaign) }))
}

export function changePlan(campaign: Campaign, id: string, at: number, change: (plan: Plan) => void): void {
  const saved =
    campaign.annotations.on('plan', id).plan ?? refuse('unknown-id', 'That plan has been deleted.')
  const plan = withoutUndoneRuns(saved, campaign)
  change(plan)
  campaign.annotate({ about: 'plan', id, plan }, at)
}

export function markCurrent({ scenes }: Plan, place: number): void {
  const scene = scenes[place] ?? refuse('unknown-id', 'That scene is no longer in the plan.')
  for (const other of scenes) delete other.current
  scene.current = true
}

function markRun({ scenes }: Plan, { scene, place }: Omit<Slot, 'plan'>, entry: number): void {
  const horror =
    scenes[scene]?.horrors[place] ?? refuse('unknown-id', 'That horror is no longer in the plan.')
  horror.ran = entry
}

/** To run a horror from its plan is to be in its scene. */
export function strike(campaign: Campaign, slot: Slot, entry: number, at: number): void {
  changePlan(campaign, slot.plan, at, (plan) => {
    markRun(plan, slot, entry)
    markCurrent(plan, slot.scene)
  })
}

/** A horror played from the library is the first like it that is still to come for them, in the latest plan that has one. */
export function strikeCopy(campaign: Campaign, entry: number, at: number): void {
  const command = campaign.timeline.find(entry)?.record.command
  if (!command || !isThreat(command)) return
  const played = likeness(command)
  const isDue = (horror: PlannedHorror): boolean =>
    likeness(horror) === played &&
    !wasRun(horror.ran, campaign) &&
    command.who.some((who) => isMetBy(horror, who))
  for (const { id, plan } of savedPlans(campaign).toReversed()) {
    for (const [scene, { horrors }] of plan.scenes.entries()) {
      const place = horrors.findIndex(isDue)
      if (place >= 0) return changePlan(campaign, id, at, (copy) => markRun(copy, { scene, place }, entry))
    }
  }
}

/** Read from the entries that stand, so that an undone reading is forgotten. */
export function metBy({ timeline }: Campaign, tomes: Named[]): Record<string, string[]> {
  const namesOf = ({ name, formerly = [] }: Named): string[] =>
    [name, ...formerly].map((each) => each.toLowerCase())
  const met = new Map(tomes.flatMap(namesOf).map((name) => [name, new Set<string>()]))
  for (const { record } of timeline.entries) {
    const { command } = record
    const readers = 'cause' in command && command.cause && met.get(command.cause.toLowerCase())
    if (readers && isThreat(command)) for (const who of command.who) readers.add(who)
  }
  const readersOf = (tome: Named): string[] => [
    ...new Set(namesOf(tome).flatMap((name) => [...(met.get(name) ?? [])])),
  ]
  return Object.fromEntries(tomes.map((tome) => [tome.name, readersOf(tome)]))
}

/** The next horror may begin a new session, and what lasts for a session would then be gone. */
export function asNextHorrorFindsIt(campaign: Campaign, { dice, at }: Moment): World {
  // An action that takes no time ends a session that has stood idle.
  const turn = rehearse(campaign, { command: { type: 'advance', seconds: 0 } }, new Roller(dice), at)
  enterSession(turn)
  return turn.world
}
