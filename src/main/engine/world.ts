import { STANDARD_RULES, type HouseRules } from '../../shared/house-rules'
import { inStory, isListed, type Presence } from '../../shared/party'
import type { OwnTables } from '../../shared/own-tables'
import { refuse } from '../../shared/result'

/**
 * The state of a game at one moment. It is never changed, so each entry of the log can keep its own.
 * A ruleset extends this and `Character` with fields that only it reads.
 */
export interface World<C extends Character = Character> {
  clock: number
  rules: HouseRules
  tables: OwnTables
  session: { number: number; open: boolean }
  /** The round of a fight, while time is passing by the round; otherwise 0. */
  round: number
  /** Nobody leaves it or changes place, not even the deleted: see `castOf`. */
  party: readonly C[]
}

export interface Character {
  id: string
  name: string
  player: string
  /** As first entered; later notes are annotations. */
  notes: string
  presence: Presence
  /** The game time at which `presence` last changed. */
  since: number
  companion: boolean
  /** They joined hidden from the players. A visibility that the GM has since set counts instead. */
  unseen: boolean
  standIn: string | null
  /** Where the stand-in came from, and so goes back to. Unless it is given, the bench. */
  standInWas?: Presence
}

export type CharacterIn<W extends World> = W['party'][number]

/** A world in the making. Its characters are replaced, never changed, so it shares them with the one before. */
export type Draft<W extends World = World> = W & { party: CharacterIn<W>[] }

export function draftOf<W extends World>(world: W): Draft<W> {
  return { ...world, party: [...world.party] }
}

export const EMPTY_WORLD: World = {
  clock: 0,
  rules: STANDARD_RULES,
  tables: {},
  session: { number: 0, open: false },
  round: 0,
  party: [],
}

export const NEWCOMER: Character = {
  id: '',
  name: '',
  player: '',
  notes: '',
  presence: 'present',
  since: 0,
  companion: false,
  unseen: false,
  standIn: null,
}

/** Everyone but the deleted. */
export function castOf<C extends Character>(world: World<C>): C[] {
  return world.party.filter(isListed)
}

export function findCharacter<C extends Character>(world: World<C>, id: string): C | undefined {
  return world.party.find((character) => character.id === id)
}

export function requireCharacter<C extends Character>(world: World<C>, id: string, field = 'who'): C {
  return (
    findCharacter(world, id) ??
    refuse('unknown-character', `No character in this campaign has the id “${id}”.`, field)
  )
}

/** A name for the GM's sentences. Namesakes are told apart by their players, or else as the command bar numbers them. */
export function nameIn(world: World, id: string): string {
  const character = requireCharacter(world, id)
  const { name, player } = character
  const namesakes = world.party.filter(
    (other) => other !== character && other.name === name && isListed(other),
  )
  if (!namesakes.some(inStory)) return name
  const distinct = player !== '' && namesakes.every((other) => other.player !== player)
  return `${name} (${distinct ? player : `#${castOf(world).indexOf(character) + 1}`})`
}

export function isPresent(world: World, id: string): boolean {
  return findCharacter(world, id)?.presence === 'present'
}

export function isDeleted(world: World, id: string): boolean {
  return findCharacter(world, id)?.presence === 'deleted'
}
