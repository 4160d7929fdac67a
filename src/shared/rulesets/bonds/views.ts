import type { SanityOdds } from '../../api/forecast'
import type { Card, TableView } from '../../views'
import type { Motivation } from './commands'
import type { Reaction } from './disorders'
import type { Adaptable, Source } from './sources'

export interface Bond {
  /** It is never used again for that agent, so a recorded choice always means the same person. */
  number: number
  name: string
  /** At 0 it is broken. */
  score: number
  teammate: boolean
}

export interface Insanity {
  id: string
  kind: 'temporary' | 'disorder' | 'episode' | 'permanent'
  /** Of a disorder or its episode: a table's effect, or else the name that it was entered with. */
  effect?: string
  name?: string
  source?: Source
  /** The disorder that an episode is of. */
  of?: string
  reaction?: Reaction
  beganAt: number
  endsAt?: number
}

/** Three marks of a source is adapted to it. */
export interface Scores extends Record<Adaptable, number> {
  pow: number
  cha: number
  unnatural: number
  sanity: number
  willpower: number
  breakingPoint: number
}

export interface Agent extends Scores {
  /** The Sanity that the players' words are measured from. */
  starting: number
  bonds: readonly Bond[]
  bondsMade: number
  motivations: readonly Motivation[]
  /** Oldest first. */
  insanities: readonly Insanity[]
  exhausted: boolean
  /** They have had an insanity or a new disorder since they last slept. */
  restless: boolean
  /** The tomes that have raised their Unnatural, and will not again. */
  tomes: readonly string[]
}

export interface AgentView extends Agent {
  maximum: number
  /** What a roll against Sanity must be at or under. */
  target: number
  permanent: boolean
  /** The latest scores, oldest first. */
  trail: number[]
}

export interface BondsCard extends Card {
  agent: AgentView | null
}
export type BondsTable = TableView<BondsCard>

/** An agent `breaks` by gaining a disorder, or by falling to 0. */
export interface BondsOdds extends SanityOdds {
  temporary: number
  disorder: number
  zero: number
}
