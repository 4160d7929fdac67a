import { refuse } from '../../../../shared/result'
import type { Madness } from '../../../../shared/rulesets/percentile/madness'
import type { EndedBy } from '../events/madness'
import type { SanitySource } from '../events/scores'
import { psycheOf, type PercentileTurn, type Psyche } from '../state'
import { maximumSanity, MOST_SANITY, suffers } from './thresholds'

export function begin(
  turn: PercentileTurn,
  who: string,
  madness: Pick<Madness, 'kind'> & Partial<Madness>,
): void {
  const id = turn.newId(`${madness.kind}-${who}-`)
  turn.emit({
    type: 'percentile/madness-began',
    who,
    madness: { id, beganAt: turn.world.clock, endsAt: null, ...madness },
  })
}

export function end(
  turn: PercentileTurn,
  who: string,
  by: EndedBy,
  which: (madness: Madness) => boolean,
): void {
  for (const madness of psycheOf(turn, who).madnesses.filter(which))
    turn.emit({ type: 'percentile/madness-ended', who, madness, by })
}

/** Keeps Sanity within its bounds. However it comes to 0, that is the end. */
export function changeSanity(turn: PercentileTurn, who: string, points: number, by: SanitySource): void {
  const psyche = psycheOf(turn, who)
  const sanity = Math.max(0, Math.min(maximumSanity(psyche), psyche.sanity + points))
  const change = sanity - psyche.sanity
  if (change !== 0) turn.emit({ type: 'percentile/sanity-changed', who, by, change, sanity })
  if (sanity > 0 || suffers(psyche, 'permanent')) return
  end(turn, who, 'worse', ({ kind }) => kind !== 'phobia' && kind !== 'mania')
  if (psyche.tally) turn.emit({ type: 'percentile/tallied', who, tally: null })
  begin(turn, who, { kind: 'permanent' })
}

export function gainMythos(turn: PercentileTurn, who: string, points: number, by: 'insanity' | 'tome'): void {
  const before = psycheOf(turn, who).mythos
  const mythos = Math.min(MOST_SANITY, before + points)
  turn.emit({ type: 'percentile/mythos-gained', who, by, change: mythos - before, mythos })
  changeSanity(turn, who, 0, 'maximum')
}

/** It is judged once an action is over, never in the middle of one. */
export function judgeHardening(turn: PercentileTurn, who: string): void {
  const psyche = turn.character(who).percentile
  if (psyche && !psyche.hardened && psyche.sanity > 0 && psyche.mythos > psyche.sanity)
    turn.emit({ type: 'percentile/hardened', who, counts: turn.world.rules['percentile/hardening'] })
}

export function requireReachable(turn: PercentileTurn, who: string, field = 'who'): Psyche {
  const psyche = psycheOf(turn, who, field)
  if (suffers(psyche, 'permanent'))
    refuse('permanent', `${turn.character(who).name} is permanently insane, and beyond that.`, field)
  return psyche
}

export function requireOutOfBout(turn: PercentileTurn, who: string): Psyche {
  const psyche = requireReachable(turn, who)
  if (suffers(psyche, 'bout'))
    refuse('in-bout', `${turn.character(who).name} is in a bout of madness. Wait until it is over.`, 'who')
  return psyche
}
