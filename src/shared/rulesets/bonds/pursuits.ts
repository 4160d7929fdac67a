import { keysOf } from '../../words'

export const DEGREES = ['fumble', 'failure', 'success', 'critical'] as const
export type Degree = (typeof DEGREES)[number]

/** A number, or a die with its sign and any constant. */
export type Amount = number | '1d4' | '-1d4' | '1d6' | '1d6-3'
type ByDegree = readonly [fumble: Amount, failure: Amount, success: Amount, critical: Amount]

export interface Pursuit {
  name: string
  /** Follows an agent's name. */
  does: string
  /** With null there is no roll, and it counts as a success. */
  against: 'sanity' | 'cha' | 50 | null
  sanity: ByDegree
  /** What the bond gains, or when it pays 1. */
  bond: ByDegree | 'pays' | 'pays-if-sanity-rose' | 'pays-if-made'
  /** A critical may put a disorder into remission. */
  heals?: true
}

const NOTHING: ByDegree = [0, 0, 0, 0]

// prettier-ignore
const TABLE = {
  responsibilities: { name: 'Responsibilities', does: 'sees to things at home', against: 'sanity', sanity: [-1, 0, 0, 1], bond: ['-1d4', 1, '1d6', '1d6'] },
  nature: { name: 'Time in nature', does: 'gets away from it all', against: 'sanity', sanity: ['-1d4', 1, '1d4', 4], bond: 'pays' },
  therapy: { name: 'Truthful therapy', does: 'tells a therapist the truth', against: 50, sanity: [-1, 1, '1d6', 6], bond: 'pays', heals: true },
  'guarded-therapy': { name: 'Guarded therapy', does: 'tells a therapist part of it', against: 50, sanity: [-1, 0, '1d4', 4], bond: 'pays', heals: true },
  motivation: { name: 'A motivation', does: 'follows a motivation', against: 'sanity', sanity: [-1, 0, 1, '1d4'], bond: 'pays-if-sanity-rose' },
  case: { name: 'The case', does: 'keeps working the case', against: null, sanity: [0, 0, '1d6-3', 0], bond: 'pays' },
  training: { name: 'Training', does: 'trains', against: null, sanity: NOTHING, bond: 'pays' },
  'new-bond': { name: 'A new bond', does: 'reaches out to someone new', against: 'cha', sanity: NOTHING, bond: 'pays-if-made' },
} satisfies Record<string, Pursuit>

export type PursuitId = keyof typeof TABLE
export const PURSUITS: Record<PursuitId, Pursuit> = TABLE
export const PURSUIT_IDS = keysOf(PURSUITS)
