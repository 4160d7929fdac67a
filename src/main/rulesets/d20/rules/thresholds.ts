import { sum } from '../../../../shared/collections'
import type { HouseRules } from '../../../../shared/house-rules'
import { LIMITS } from '../../../../shared/limits'
import type { PlannedCheck } from '../../../../shared/rulesets/d20/horrors'
import { isTemporary, type Insanity, type InsanityKind } from '../../../../shared/rulesets/d20/insanity'
import { HOUR } from '../../../../shared/time'
import { isAmong } from '../../../../shared/threat'
import type { Mind, Minded, Scores } from '../state'

export function sanityFor(ability: number): number {
  return Math.min(99, 5 * ability)
}

export function abilityModifier(ability: number): number {
  return Math.floor((ability - 10) / 2)
}

export function lastingWisdom({ base, drain }: Scores): number {
  return Math.max(0, base - drain)
}

export function presentWisdom(scores: Scores): number {
  return Math.max(0, lastingWisdom(scores) - scores.damage + scores.boost)
}

export function maximumSanity(scores: Scores): number {
  return Math.max(0, sanityFor(lastingWisdom(scores)) - scores.cut)
}

/** What a tome would add to the cut. It cuts each reader's maximum once, however often it is read. */
export function cutBy(check: PlannedCheck, { scores, tomes }: Pick<Mind, 'scores' | 'tomes'>): number {
  return isAmong(check, tomes) ? 0 : Math.min(check.cut ?? 0, LIMITS.score - scores.cut)
}

export function shockThreshold(scores: Scores, { shockRounding }: HouseRules): number {
  const round = shockRounding === 'up' ? Math.ceil : Math.floor
  return Math.max(1, round(presentWisdom(scores) / 2))
}

export function noReturn(scores: Scores, { permanentAt }: HouseRules): number {
  return { 'minus-wisdom': Math.min(-1, -lastingWisdom(scores)), 'minus-ten': -10, 'below-zero': -1 }[
    permanentAt
  ]
}

/** What d% must roll at or under, for a character whose Sanity is `sanity`. */
export function target({ mind, substitute }: Minded, sanity = mind.sanity): number {
  if (substitute === null) return sanity
  return Math.max(sanity, sanityFor(substitute) - Math.max(0, mind.starting - sanity))
}

/** The points that count towards indefinite insanity before the next loss. */
export function tallyOf(mind: Mind, clock: number, { indefiniteWindow }: HouseRules): number {
  if (indefiniteWindow !== 'hour') return 0
  return sum(mind.tally, ({ at, points }) => (clock - at < HOUR ? points : 0))
}

/** The least loss that brings the tally to a fifth of what Sanity would be without it. */
export function breakingLoss(sanity: number, tally: number, { indefiniteWindow }: HouseRules): number {
  return indefiniteWindow === 'off' ? Infinity : Math.max(1, Math.ceil((sanity + tally) / 5) - tally)
}

export function therapyCap(mind: Mind): number {
  return Math.min(mind.starting, maximumSanity(mind.scores))
}

export function isSliding(mind: Mind): boolean {
  return mind.nextBeat !== null
}

export function suffers(mind: Mind, kind: InsanityKind): boolean {
  return mind.insanities.some((insanity) => insanity.kind === kind)
}

export function episodesOf(mind: Mind): Insanity[] {
  return mind.insanities.filter(isTemporary)
}

/** Of a slide, until the point of no return. */
export function roundsLeft({ sanity, scores }: Mind, rules: HouseRules): number {
  return Math.max(1, sanity - noReturn(scores, rules))
}
