import type { Component } from 'svelte'
import type { PartyOdds } from '../../shared/api/forecast'
import type { PlannedHorror } from '../../shared/plans'
import type { RulesetId } from '../../shared/rulesets'
import type { Card } from '../../shared/views'
import { allRulesets } from '../state/rulesets'
import type { MenuItem } from '../ui/menu'
import type { SceneLabel } from './charts'
import type { Edited } from './editing'

/** How a ruleset shows the odds that its forecaster gives, and its threats in a plan. */
export interface PlannerUi<Odds extends PartyOdds = PartyOdds, Threat = PlannedHorror> {
  /** One character's odds against the horror in focus, at the foot of their card. */
  CardOdds: Component<{ odds: Odds['characters'][number] }>
  /** Whether those take two lines on this card. The room is kept even when it is empty. */
  tallOdds?(card: Card): boolean
  /** The party's odds against a plan. */
  Outlook: Component<{ odds: Odds; scenes: SceneLabel[] }>
  /** Adds a threat to a scene. */
  AddThreat: Component<{ add(threat: PlannedHorror): Edited }>
  /** Edits a threat on its line. It cannot be run while there is a problem. */
  ThreatField: Component<ThreatFieldProps<Threat>>
  /** Stands above a scene that follows one already begun, to offer what should pass between them. */
  SceneBreak?: Component
  /** What to call a threat that has no name. */
  describe(threat: Threat): string
  /** Short remarks under its line. */
  tags(threat: Threat): string[]
  /** Items for its line's menu. */
  options?(threat: Threat, change: (changes: Partial<PlannedHorror>) => unknown): MenuItem[]
  /** What else changes with its name. */
  renamed?(threat: Threat, cause: string): Partial<PlannedHorror>
}

export interface ThreatFieldProps<Threat> {
  threat: Threat
  change(changes: Partial<PlannedHorror>): Edited
  onproblem(problem?: string): void
}

/** Each is only ever handed the odds and threats of its own ruleset. */
export function plannerOf(id: RulesetId): PlannerUi {
  return allRulesets().find((ruleset) => ruleset.id === id)?.planner as unknown as PlannerUi
}
