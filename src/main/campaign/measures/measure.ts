import type { ChartMark } from '../../../shared/charts'
import type { KnownMeasure, PublicPhrase } from '../../../shared/players'
import type { CharacterEvent } from '../../engine/events'
import type { CharacterIn, World } from '../../engine/world'

/** A named number that a ruleset keeps for a character, with a maximum or with bands. */
export interface Measure<W extends World = World> {
  /** It begins with its ruleset's, and a slash. */
  id: string
  name: string
  /** From best to worst: the nth is the band of values from n to n + 1. Empty for points, of which fewer is worse. */
  bands: string[]
  /** Undefined for someone who does not have it. */
  read(character: CharacterIn<W>): number | undefined
  maximum(character: CharacterIn<W>): number | undefined
  say(value: number): string
  /** The id of a measure that is charted next to it. */
  beside?: string
  /** What it is the sum of. One character's chart has a line for each of these. */
  parts?(character: CharacterIn<W>): Pick<Measure<W>, 'name' | 'read'>[]
  /** Where a line goes when the measure is taken away. */
  lacking?: number
  /** A value that was passed through in mid-action, which may be a low point. */
  passing?(event: CharacterEvent): number | undefined
  mark?(event: CharacterEvent): ChartMark | undefined
  /** Left out, it is private: players get no word, figure or chart of it. */
  players?: PublicMeasure<W>
}

/** What players may know of a measure. It is only asked about someone who has it. */
export interface PublicMeasure<W extends World = World> {
  /** The core drops its `figures` unless the character is shown in numbers. */
  standing(character: CharacterIn<W>): Omit<KnownMeasure, 'name'>
  /** What its present state is like, for their own player. */
  meaning?(character: CharacterIn<W>): string | undefined
  /** Heard only in numbers: "loses 4". */
  inNumbers(change: Change<W>): PublicPhrase[]
  /** Heard in words and in numbers: "begins to fray". `quiet` is whether nothing else is said of them. */
  inWords(change: Change<W>, quiet: boolean): PublicPhrase[]
}

/** What one action did to one character. */
export interface Change<W extends World = World> {
  events: CharacterEvent[]
  before: CharacterIn<W>
  after: CharacterIn<W>
  /** The GM has corrected its result by hand. */
  corrected: boolean
}
