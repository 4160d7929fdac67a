import { inStory } from '../../../shared/party'
import { refuse } from '../../../shared/result'
import type { Outsider } from '../../../shared/rulesets/d20/commands'
import type { Insanity } from '../../../shared/rulesets/d20/insanity'
import type { Campaign } from '../../campaign/campaign'
import type { Entry } from '../../campaign/timeline'
import { eventDeclarers } from '../../engine/events'
import type { Turn } from '../../engine/turn'
import type { Character, World } from '../../engine/world'
import type { D20Event } from './events'

export interface D20Character extends Character {
  level: number
  healRanks: number
  healBonus: number
  substitute: number | null
  mind: Mind | null
}

export interface D20World extends World<D20Character> {
  /** Healers from outside the party who have helped before, latest first. */
  outsiders: readonly Outsider[]
}

export type D20Turn = Turn<D20World, D20Event>
export type D20Campaign = Campaign<D20World>
export type D20Entry = Entry<D20World>

export interface Scores {
  base: number
  drain: number
  damage: number
  boost: number
  cut: number
}

/** A character's d20 side. */
export interface Mind {
  scores: Scores
  starting: number
  sanity: number
  /** The Sanity that the GM last typed, if any. A corrected Wisdom leaves it be, as far as it can. */
  given: number | null
  tally: readonly { at: number; points: number }[]
  /** Oldest first. */
  insanities: readonly Insanity[]
  /** When the slide next takes a point. */
  nextBeat: number | null
  /** When calm emotions and mind blank end. */
  calm: number | null
  blank: number | null
  held: number
  quests: readonly { name: string; points: number }[]
  atoned: readonly string[]
  /** The tomes that have cut the maximum, and will not again. */
  tomes: readonly string[]
  habituation: readonly { creature: string; points: number }[]
}

export type Minded = D20Character & { mind: Mind }

export function hasMind(character: D20Character): character is Minded {
  return character.mind !== null
}

/** Those on whose Sanity time and horrors still work. */
export function mindsInStory({ party }: D20World): Minded[] {
  return party.filter(hasMind).filter(inStory)
}

export const SANITY_SOURCES = [
  'horror',
  'held',
  'slide',
  'relapse',
  'maximum',
  'level',
  'award',
  'therapy',
  'care',
  'spell',
  'atonement',
  'gm',
] as const
export type SanitySource = (typeof SANITY_SOURCES)[number]

export function minded(turn: D20Turn, id: string, field = 'who'): Minded {
  const character = turn.character(id, field)
  return hasMind(character) ? character : refuse('no-sanity', `${character.name} has no Sanity score.`, field)
}

export const { characterEvent, worldEvent } = eventDeclarers<D20World>()

/** Applies an event to someone's Sanity side. */
export function onMind<E>(
  change: (mind: Mind, event: E) => Partial<Mind>,
): (character: D20Character, event: E) => Partial<D20Character> {
  return ({ mind }, event) => ({ mind: mind && { ...mind, ...change(mind, event) } })
}
