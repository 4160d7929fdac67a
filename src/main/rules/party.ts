import { definedIn } from '../../shared/collections'
import type { CommandOf, NewCharacter, Sheet } from '../../shared/commands'
import type { Trait } from '../../shared/fudge'
import { LIMITS } from '../../shared/limits'
import { refuse } from '../../shared/result'
import { sameName } from '../../shared/words'
import { resizeGauges } from './gauges/sizing'
import { enterMind } from './sanity/corrections'
import type { Turn } from './turn'

export function join(turn: Turn, { party }: CommandOf<'join'>): void {
  party.forEach((character, place) => admit(turn, character, `party.${place}`))
}

function admit(turn: Turn, character: NewCharacter, field: string): string {
  if (turn.world.party.length >= LIMITS.characters) {
    refuse('party-full', `A campaign holds at most ${LIMITS.characters} characters.`, field)
  }
  const {
    name,
    player = '',
    level = 1,
    healRanks = 0,
    substitute = null,
    traits = [],
    notes = '',
    wisdom,
  } = character
  const sheet: Sheet = {
    name,
    player,
    level,
    healRanks,
    healBonus: character.healBonus ?? 0,
    substitute,
    traits,
  }
  requireDistinct(traits, `${field}.traits`)

  const who = turn.newId('c')
  turn.emit({ type: 'joined', who, sheet, notes })
  if (wisdom !== undefined) enterMind(turn, who, { ...character, wisdom }, `${field}.sanity`)
  else if (character.sanity !== undefined)
    refuse('no-wisdom', `${name} has a Sanity score but no Wisdom.`, `${field}.wisdom`)
  return who
}

export function edit(turn: Turn, { who, changes: given }: CommandOf<'edit'>): void {
  const character = turn.character(who)
  const changes: Partial<Sheet> = Object.fromEntries(
    Object.entries(definedIn(given)).filter(
      ([key, value]) => JSON.stringify(value) !== JSON.stringify(character[key as keyof Sheet]),
    ),
  )
  requireDistinct(changes.traits ?? [], 'changes.traits')
  turn.emit({ type: 'edited', who, changes })
  if (changes.traits) resizeGauges(turn, who, character.traits)
}

function requireDistinct(traits: Trait[], field: string): void {
  const twice = traits.find(
    ({ name }, place) => traits.findIndex((other) => sameName(other.name, name)) < place,
  )
  if (twice) refuse('trait-twice', `The trait ${twice.name} is listed twice.`, field)
}

/** A stand-in steps in when their character is benched, and steps aside for that character or another stand-in. */
export function setPresence(turn: Turn, { who, presence, standIn: given }: CommandOf<'presence'>): void {
  if (given !== undefined && (presence !== 'benched' || who.length > 1)) {
    refuse('stand-in', 'A stand-in takes the place of one benched character.', 'standIn')
  }
  if (typeof given === 'string' && who.includes(given))
    refuse('stand-in', 'Nobody can be their own stand-in.', 'standIn')
  const standIn = typeof given === 'object' ? admit(turn, given, 'standIn') : (given ?? null)

  for (const id of who) {
    const former = turn.character(id).standIn
    const kept = presence === 'benched' || presence === 'away' ? former : null
    turn.emit({ type: 'presence-changed', who: id, presence, standIn: standIn ?? kept })
    const relieved = presence === 'present' || (standIn !== null && standIn !== former)
    if (former && relieved && !who.includes(former) && turn.character(former).presence === 'present')
      turn.emit({ type: 'presence-changed', who: former, presence: 'benched', standIn: null })
  }
  if (standIn && turn.character(standIn, 'standIn').presence !== 'present') {
    turn.emit({ type: 'presence-changed', who: standIn, presence: 'present', standIn: null })
  }
}
