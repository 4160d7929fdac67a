import type { SavedPlan } from '../../shared/api/forecast'
import { likeness } from '../../shared/horror'
import type { PlannedHorror, Slot } from '../../shared/plans'
import { refuse } from '../../shared/result'
import { enterSession } from '../engine/clock'
import { Cup } from '../engine/cup'
import type { World } from '../engine/world'
import { rehearse, type Moment } from './acting'
import type { Campaign } from './campaign'

/** A horror whose running was undone is still to come. */
export function wasRun(ran: PlannedHorror['ran'], { timeline }: Campaign): boolean {
  return ran !== undefined && timeline.find(ran) !== undefined
}

export function plansOf(campaign: Campaign): SavedPlan[] {
  const standing = ({ ran, ...horror }: PlannedHorror): PlannedHorror =>
    wasRun(ran, campaign) ? { ...horror, ran } : horror
  return campaign.annotations.all('plan').flatMap(({ id, plan }) => {
    if (!plan) return []
    const scenes = plan.scenes.map((scene) => ({ ...scene, horrors: scene.horrors.map(standing) }))
    return { id, plan: { ...plan, scenes } }
  })
}

export function strike(
  campaign: Campaign,
  { plan: id, scene, place }: Slot,
  entry: number,
  at: number,
): void {
  const plan = plansOf(campaign).find((saved) => saved.id === id)?.plan
  const horror = plan?.scenes[scene]?.horrors[place]
  if (!plan || !horror) refuse('unknown-id', 'That horror is no longer in the plan.')
  horror.ran = entry
  campaign.annotate({ about: 'plan', id, plan }, at)
}

/** A horror played from the library is the first like it that is still to come, in the latest plan that has one. */
export function strikeCopy(campaign: Campaign, entry: number, at: number): void {
  const command = campaign.timeline.find(entry)?.record.command
  if (command?.type !== 'check' && command?.type !== 'oppose') return
  const played = likeness(command)
  const isDue = (horror: PlannedHorror): boolean =>
    likeness(horror) === played && !wasRun(horror.ran, campaign)
  for (const { id, plan } of campaign.annotations.all('plan').toReversed()) {
    for (const [scene, { horrors }] of plan?.scenes.entries() ?? []) {
      const place = horrors.findIndex(isDue)
      if (place >= 0) return strike(campaign, { plan: id, scene, place }, entry, at)
    }
  }
}

/** The next horror may begin a new session, and what lasts for a session would then be gone. */
export function asNextHorrorFindsIt(campaign: Campaign, { dice, at }: Moment): World {
  // An action that takes no time ends a session that has stood idle.
  const turn = rehearse(campaign, { command: { type: 'advance', seconds: 0 } }, new Cup(dice), at)
  enterSession(turn)
  return turn.world
}
