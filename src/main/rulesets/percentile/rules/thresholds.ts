import type { HouseRules } from '../../../../shared/house-rules'
import { mostOf, type Loss } from '../../../../shared/loss'
import type { Madness, MadnessKind } from '../../../../shared/rulesets/percentile/madness'
import { DAY } from '../../../../shared/time'
import { sameName } from '../../../../shared/words'
import type { Psyche, Tally } from '../state'

export const MOST_SANITY = 99

/** A single loss of this much calls for an idea roll. */
export const SHOCK = 5

export const maximumSanity = ({ mythos }: Pick<Psyche, 'mythos'>): number => MOST_SANITY - mythos

/** The lowest roll that fumbles against a score. */
export const fumblesFrom = (score: number): number => (score < 50 ? 96 : 100)

/** The highest roll that passes a check. No modifier makes a pass of a fumble. */
export function targetOf(sanity: number, modifier = 0): number {
  return Math.max(0, Math.min(sanity + modifier, fumblesFrom(sanity) - 1))
}

export function madnessOf({ madnesses }: Psyche, kind: MadnessKind): Madness | undefined {
  return madnesses.find((madness) => madness.kind === kind)
}

export const suffers = (psyche: Psyche, kind: MadnessKind): boolean => madnessOf(psyche, kind) !== undefined

export const isInsane = (psyche: Psyche): boolean =>
  suffers(psyche, 'temporary') || suffers(psyche, 'indefinite')

export function isHalved({ hardened }: Psyche, rules: HouseRules): boolean {
  return hardened && rules['percentile/hardening']
}

/** The day's tally, or an empty one that would begin now. */
export function tallyOf({ tally, sanity }: Psyche, clock: number): Tally {
  return tally && clock < tally.beganAt + DAY ? tally : { points: 0, from: sanity, beganAt: clock }
}

/** The tally that brings indefinite insanity to someone whose day began at `from`. */
export function fifthOf(from: number, rules: HouseRules): number {
  return Math.max(1, rules['percentile/fifthRounding'] === 'up' ? Math.ceil(from / 5) : Math.floor(from / 5))
}

/** The most that a creature can still take. */
export function leftToTake(
  psyche: Psyche,
  creature: string | undefined,
  loss: Loss,
  rules: HouseRules,
): number {
  if (creature === undefined || !rules['percentile/habituation']) return Infinity
  const taken = psyche.usedTo.find((each) => sameName(each.creature, creature))?.points ?? 0
  return Math.max(0, mostOf(loss) - taken)
}

/** The clock passes by those who have left the story, so something may be past its end. */
export function runningAt({ madnesses }: Psyche, clock: number): Madness[] {
  return madnesses.filter(({ endsAt }) => endsAt === null || endsAt > clock)
}
