import { z } from 'zod'
import { refuse } from '../../../shared/result'
import { threat } from '../../../shared/rulesets/percentile/horrors'
import type { Madness } from '../../../shared/rulesets/percentile/madness'
import type { Entry } from '../../campaign/timeline'
import { eventDeclarers } from '../../engine/events'
import type { Turn } from '../../engine/turn'
import type { Character, World } from '../../engine/world'
import type { PercentileEvent } from './events'

export interface PercentileCharacter extends Character {
  percentile: Psyche | null
}

export type PercentileWorld = World<PercentileCharacter>
export type PercentileTurn = Turn<PercentileWorld, PercentileEvent>
export type PercentileEntry = Entry<PercentileWorld>

export const sheet = z.object({
  pow: z.int(),
  int: z.int(),
  mythos: z.int(),
  luck: z.int().nullable(),
  unbeliever: z.boolean(),
  /** Empty if they have none. */
  connection: z.string(),
  hardened: z.boolean(),
  /** The Mythos has driven them insane before. */
  initiated: z.boolean(),
  /** What each kind of creature has taken. */
  usedTo: z.array(z.object({ creature: z.string(), points: z.int() })),
})
export type Sheet = z.output<typeof sheet>

/** `from` is Sanity just before the day's first loss. */
export const tally = z.object({ points: z.int(), from: z.int(), beganAt: z.int() })
export type Tally = z.output<typeof tally>

/** A command that a bout kept someone from, lacking only who it is for. */
export const owed = z.discriminatedUnion('type', [
  threat,
  z.object({ type: z.literal('percentile/believe') }),
])
export type Owed = z.output<typeof owed>

/** A character's percentile side. */
export interface Psyche extends Sheet {
  sanity: number
  /** Proof against delusions. */
  lucid: boolean
  /** It may have lapsed: read it with `tallyOf`. */
  tally: Tally | null
  /** Oldest first. */
  madnesses: readonly Madness[]
  owed: readonly Owed[]
  /** The names of those that they have read. */
  tomes: readonly string[]
}

export type Investigator = PercentileCharacter & { percentile: Psyche }

export function hasPsyche(character: PercentileCharacter): character is Investigator {
  return character.percentile !== null
}

export function psycheOf(turn: PercentileTurn, who: string, field = 'who'): Psyche {
  const { name, percentile } = turn.character(who, field)
  return percentile ?? refuse('no-sanity', `${name} has no Sanity score.`, field)
}

export const { characterEvent } = eventDeclarers<PercentileWorld>()

/** Applies an event to someone's percentile side. */
export function onPsyche<E>(
  change: (psyche: Psyche, event: E) => Partial<Psyche>,
): (character: PercentileCharacter, event: E) => Partial<PercentileCharacter> {
  return ({ percentile }, event) => ({
    percentile: percentile && { ...percentile, ...change(percentile, event) },
  })
}
