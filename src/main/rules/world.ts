import type { Outsider, Presence, Sheet } from '../../shared/commands'
import { GAUGE_KINDS, type GaugeKind } from '../../shared/fudge'
import { STANDARD_RULES, type HouseRules } from '../../shared/house-rules'
import type { EffectId, Insanity } from '../../shared/insanity'
import { refuse } from '../../shared/result'

/** The state of a game at one moment. It is never changed, so each entry of the log can keep its own. */
export interface World {
  clock: number
  rules: HouseRules
  session: { number: number; open: boolean }
  /** Nobody leaves it or changes place. */
  party: readonly Character[]
  /** Removed kinds stay, so that history can name them. */
  gaugeKinds: readonly (GaugeKind & { removed?: true })[]
  outsiders: readonly Outsider[]
}

export interface Character extends Sheet {
  id: string
  /** As first entered; later notes are annotations. */
  notes: string
  presence: Presence
  standIn: string | null
  /** Where the stand-in came from, and so goes back to. Unless it is given, the bench. */
  standInWas?: Presence
  mind: Mind | null
  gauges: readonly Gauge[]
}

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
  habituation: readonly { creature: string; points: number }[]
}

export type Minded = Character & { mind: Mind }

export interface Gauge {
  kind: string
  traits: string[]
  doubled: boolean
  fixed: number | null
  boxes: number
  marks: number
  final: boolean
  form: { id: string; effect: EffectId } | null
}

export const EMPTY_WORLD: World = {
  clock: 0,
  rules: STANDARD_RULES,
  session: { number: 0, open: false },
  party: [],
  gaugeKinds: GAUGE_KINDS,
  outsiders: [],
}

export function hasMind(character: Character): character is Minded {
  return character.mind !== null
}

/** Nothing happens to someone who has left the story. */
export function inStory({ presence }: Character): boolean {
  return presence !== 'retired'
}

/** Those on whose Sanity time and horrors still work. */
export function mindsInStory({ party }: World): Minded[] {
  return party.filter(hasMind).filter(inStory)
}

export function findCharacter(world: World, id: string): Character | undefined {
  return world.party.find((character) => character.id === id)
}

export function requireCharacter(world: World, id: string, field = 'who'): Character {
  return (
    findCharacter(world, id) ??
    refuse('unknown-character', `No character in this campaign has the id “${id}”.`, field)
  )
}

/** A name for the GM's sentences. Namesakes are told apart by their players, or else as the command bar numbers them. */
export function nameIn(world: World, id: string): string {
  const character = requireCharacter(world, id)
  const { name, player } = character
  const namesakes = world.party.filter((other) => other !== character && other.name === name)
  if (namesakes.every(({ presence }) => presence === 'retired')) return name
  const distinct = player !== '' && namesakes.every((other) => other.player !== player)
  return `${name} (${distinct ? player : `#${world.party.indexOf(character) + 1}`})`
}
