import type { Condition } from '../../shared/conditions'
import type { NewCharacter, Sheet } from '../../shared/commands'
import type { CommandRule } from './commands'
import type { GameEvent, EventRule, Phrase } from './events'
import type { Turn } from './turn'
import type { Character, CharacterIn, World } from './world'

/** A named roll, or a choice, which is recorded like one. */
export interface RollKind {
  label: string
  /** Whose it is. The GM's rolls are secrets, and the GM's choices are offered on the result but never asked. */
  by: 'player' | 'gm'
  /** It passes or fails, so the GM may say which in place of a number. */
  verdict?: true
  /** It never decides which roll comes next, so the table is asked for both together. */
  inPassing?: true
  /** How to read the die, where that is not plain. A phone is sent it, so it holds no figure of the game's. */
  reading?: string
}

export interface ClockRules<W extends World, E extends GameEvent> {
  /** The game time at which something next happens to a character by itself; Infinity if nothing will. */
  nextDue(character: CharacterIn<W>): number
  /** Does all that is due now, endings first. True stops the clock, so that the table can act. */
  settle(turn: Turn<W, E>, who: string): boolean
  /** What the GM should hear before a played turn is recorded. */
  warning?(turn: Turn<W, E>): string | null
}

/** The engine's part of a ruleset: its state, and all that can change it. */
export interface Rules<W extends World = World, E extends GameEvent = GameEvent> {
  /** Its own fields of an empty world, and of a character who has just joined. */
  initial: { world: Omit<W, keyof World>; character: Omit<CharacterIn<W>, keyof Character> }
  /** Its `CommandRules`. */
  commands: Record<string, Pick<CommandRule<W, E, never>, 'run'>>
  /** Made with `eventDeclarers`. */
  events: Record<string, Pick<EventRule<W, never>, 'apply'>>
  /** Besides `check`, `loss` and one for each of its tables. */
  rolls: Record<string, RollKind>
  /** Whatever is running on a character. */
  conditions(character: CharacterIn<W>, world: W): Condition[]
  /** Gives a character who has just joined the scores that were entered. `field` is their place in the request. */
  joined(turn: Turn<W, E>, who: string, entered: NewCharacter, field: string): void
  /** Its fields of the sheet that was entered, with what was left out filled in. */
  sheet?(entered: NewCharacter): Partial<Sheet>
  edited?(turn: Turn<W, E>, former: CharacterIn<W>): void
  sessionBegan?(turn: Turn<W, E>): void
  /** Someone has left the story or come back to it. The clock passes them by meanwhile. */
  leftOrReturned?(turn: Turn<W, E>, former: CharacterIn<W>): void
  clock?: ClockRules<W, E>
  /** Before one character's events are put into words, turns a long run of them into fewer, or into a phrase. */
  condense?(parts: (GameEvent | Phrase)[]): (GameEvent | Phrase)[]
}
