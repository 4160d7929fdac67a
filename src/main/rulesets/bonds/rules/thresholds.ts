import type { BondsThreat } from '../../../../shared/rulesets/bonds/horrors'
import type { Degree } from '../../../../shared/rulesets/bonds/pursuits'
import { MARKS_TO_ADAPT, type Source } from '../../../../shared/rulesets/bonds/sources'
import type { Agent, Bond, Insanity, Scores } from '../../../../shared/rulesets/bonds/views'
import { isAmong } from '../../../../shared/threat'

/** Losing this much at once is temporary insanity. */
export const TEMPORARY_AT = 5
export const EXHAUSTION = 20

export const maximumSanity = ({ unnatural }: Pick<Scores, 'unnatural'>): number => 99 - unnatural

/** Where an agent begins, and as far as a home scene can bring them back. */
export const fullSanity = (scores: Pick<Scores, 'pow' | 'unnatural'>): number =>
  Math.min(5 * scores.pow, maximumSanity(scores))

export const breakingPointFor = ({ sanity, pow }: Pick<Scores, 'sanity' | 'pow'>): number =>
  Math.max(0, sanity - pow)

export const targetOf = ({ sanity, exhausted }: Pick<Agent, 'sanity' | 'exhausted'>, modifier = 0): number =>
  Math.max(0, sanity + modifier - (exhausted ? EXHAUSTION : 0))

export function degreeOf(roll: number, target: number): Degree {
  if (roll === 1) return 'critical'
  if (roll === 100) return 'fumble'
  if (roll % 11 === 0) return roll <= target ? 'critical' : 'fumble'
  return roll <= target ? 'success' : 'failure'
}

export const passes = (degree: Degree): boolean => degree === 'success' || degree === 'critical'

export const isAdapted = (agent: Agent, source?: Source): boolean =>
  source !== undefined && source !== 'unnatural' && agent[source] >= MARKS_TO_ADAPT

/** How a check goes with no roll, if it does. */
export function foregone(agent: Agent, source?: Source): 'success' | 'failure' | null {
  if (isAdapted(agent, source)) return 'success'
  return agent.willpower === 0 ? 'failure' : null
}

export const unbroken = ({ bonds }: Agent): Bond[] => bonds.filter(({ score }) => score > 0)

export const insanitiesOf = ({ insanities }: Agent, wanted: Insanity['kind']): Insanity[] =>
  insanities.filter(({ kind }) => kind === wanted)

/** The Unnatural that a tome would teach. It teaches each reader once, however often it is read. */
export function cutBy(threat: BondsThreat, reader: Pick<Agent, 'unnatural' | 'tomes'>): number {
  return isAmong(threat, reader.tomes) ? 0 : Math.min(threat.cut ?? 0, maximumSanity(reader))
}
