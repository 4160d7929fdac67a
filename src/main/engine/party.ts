import { definedIn } from '../../shared/collections'
import type { CommandOf, NewCharacter, Sheet } from '../../shared/commands'
import { LIMITS } from '../../shared/limits'
import { inStory, isHere, isListed, type Presence } from '../../shared/party'
import { refuse } from '../../shared/result'
import type { Turn } from './turn'
import type { Character, CharacterIn, World } from './world'

export function join(turn: Turn, { party }: CommandOf<'join'>): void {
  party.forEach((character, place) => admit(turn, character, `party.${place}`))
}

function admit(turn: Turn, character: NewCharacter, field: string): string {
  if (turn.world.party.length >= LIMITS.characters) {
    refuse('party-full', `A campaign holds at most ${LIMITS.characters} characters.`, field)
  }
  const { rulesets } = turn.rulebook
  const { name, player = '', notes = '', companion, unseen } = character
  const sheet = rulesets.reduce<Partial<Sheet> & { name: string }>(
    (all, rules) => ({ ...all, ...rules.sheet?.(character) }),
    { name, player, ...(companion && { companion }) },
  )
  const who = turn.newId('c')
  turn.emit({ type: 'joined', who, sheet, notes, ...(unseen && { unseen }) })
  for (const rules of rulesets) rules.joined(turn, who, character, field)
  return who
}

export function edit(turn: Turn, { who, changes: given }: CommandOf<'edit'>): void {
  const character = listed(turn, who)
  const changes: Partial<Sheet> = Object.fromEntries(
    Object.entries(definedIn(given)).filter(
      ([key, value]) => JSON.stringify(value) !== JSON.stringify(character[key as keyof Character]),
    ),
  )
  turn.emit({ type: 'edited', who, changes })
  for (const rules of turn.rulebook.rulesets) rules.edited?.(turn, character)
}

/** A stand-in steps in when their character is benched, and goes back to where they were once relieved. */
export function setPresence(turn: Turn, { who, presence, standIn: given }: CommandOf<'presence'>): void {
  if (given !== undefined && (presence !== 'benched' || who.length > 1)) {
    refuse('stand-in', 'A stand-in takes the place of one benched character.', 'standIn')
  }
  if (typeof given === 'string' && who.includes(given))
    refuse('stand-in', 'Nobody can be their own stand-in.', 'standIn')
  if (typeof given === 'string' && listed(turn, given, 'standIn').presence === 'dead')
    refuse('stand-in', 'The dead cannot stand in.', 'standIn')
  const standInWas = typeof given === 'string' ? ownPlace(turn, given) : undefined
  const standIn = typeof given === 'object' ? admit(turn, given, 'standIn') : (given ?? null)

  for (const id of who) {
    const former = listed(turn, id)
    const keeps = standIn === null && (presence === 'benched' || presence === 'away')
    const cover = keeps ? { standIn: former.standIn, standInWas: former.standInWas } : { standIn, standInWas }
    turn.emit({ type: 'presence-changed', who: id, presence, ...definedIn(cover), standIn: cover.standIn })
    if (former.standIn && inStory({ presence }) && !who.includes(former.standIn))
      stepAside(turn, former.standIn, former.standInWas)
  }
  if (standIn && !isHere(turn.character(standIn))) {
    turn.emit({ type: 'presence-changed', who: standIn, presence: 'present', standIn: null })
  }
}

/** Who is here as a session begins. */
export function callRoll(turn: Turn, back: string[] = [], away: string[] = []): void {
  for (const id of [...back, ...away]) {
    const character = turn.character(id)
    const gone = whyOutOfStory(character)
    if (gone) refuse('retired', gone, 'who')
    if (back.includes(id) && away.includes(id))
      refuse('here-and-away', `${character.name} cannot be both here and away.`, 'who')
  }
  setPresence(turn, { type: 'presence', who: away, presence: 'away' })
  setPresence(turn, { type: 'presence', who: back, presence: 'present' })
}

function coveredBy(turn: Turn, standIn: string): Character | undefined {
  return turn.world.party.find((character) => character.standIn === standIn)
}

/** Only undo brings back someone who was deleted. */
function listed(turn: Turn, who: string, field = 'who'): Character {
  const character = turn.character(who, field)
  return isListed(character) ? character : refuse('deleted', `${character.name} has been deleted.`, field)
}

/** Where someone would be if they stood in for nobody. */
function ownPlace(turn: Turn, who: string): Presence | undefined {
  const covered = coveredBy(turn, who)
  return covered ? covered.standInWas : turn.character(who, 'standIn').presence
}

function stepAside(turn: Turn, who: string, presence: Presence = 'benched'): void {
  if (presence !== 'present' && isHere(turn.character(who)) && !coveredBy(turn, who))
    turn.emit({ type: 'presence-changed', who, presence, standIn: null })
}

/** Those of a group to whom an action applies. The rest are passed over; if that is everyone, it is refused. */
export function eligible<W extends World>(
  turn: Turn<W>,
  who: string[],
  code: string,
  whyNot: (character: CharacterIn<W>) => string | null,
): string[] {
  const reasons = who.map((id) => whyNot(turn.character(id)))
  const ids = who.filter((_, place) => reasons[place] === null)
  return ids.length > 0 ? ids : refuse(code, reasons.slice(0, 3).join(' '), 'who')
}

export function whyOutOfStory(character: Character): string | null {
  if (inStory(character)) return null
  return `${character.name} ${character.presence === 'retired' ? 'has retired' : `is ${character.presence}`}.`
}
