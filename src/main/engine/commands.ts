import type { z } from 'zod'
import { tableOf } from '../../shared/roll-tables'
import type { CORE_COMMANDS, Command } from '../../shared/commands'
import { makeDuration } from '../../shared/time'
import { endSession, passTime, startSession } from './clock'
import type { CoreEvent } from './core-events'
import type { GameEvent } from './events'
import { edit, join, setPresence } from './party'
import { setHouseRules, setTable } from './tables'
import type { Turn } from './turn'
import type { CharacterIn, World } from './world'

/** An action that has been played, whether or not it is recorded. */
export interface PlayedAction<W extends World = World, C = Command> {
  command: C
  events: readonly GameEvent[]
  before: W
  world: W
}

/** All that there is to know of one type of command, but for its schema, which the window needs too. */
export interface CommandRule<W extends World = World, E extends GameEvent = GameEvent, C = Command> {
  run(turn: Turn<W, E>, command: C): unknown
  /** A heading for what is asked. `world` is the one before it. */
  title(command: C, world: W): string
  /** A heading for what really happened, where that can be less than was asked. */
  outcome?(action: PlayedAction<W, C>): string
  /** Why it did nothing for someone whom it was meant for: "is already at the maximum". */
  unmoved?(command: C, character: CharacterIn<W>): string | null
  /** The form in which the journal keeps it. */
  normalise?(command: C): C
  /** The kind of search that finds it. */
  kind: string
  /** Whether it happens in the story. The GM's bookkeeping is no news to the players. */
  news: boolean
  /** `app` where there are too many to ask the table for. They are then neither shown nor amended. */
  dice: 'table' | 'app'
  /** A horror: it can be repeated, and takes `after`, the time that passed before it. */
  threat?: true
  /** The GM can veto an insanity that it brings, as after any loss. */
  vetoable?: true
  /** Like a horror, it is played out at the table, so the players have met whomever it concerns. */
  appearance?: true
  /** It only keeps the records, so it reaches those who have left the story too. */
  bookkeeping?: true
}

/** A rule for each of some commands' schemas. */
export type CommandRules<
  Schemas extends readonly z.ZodType<{ type: string }>[],
  W extends World,
  E extends GameEvent,
> = {
  [C in z.output<Schemas[number]> as C['type']]: CommandRule<W, E, C>
}

const PRESENCE = {
  present: 'Back with the party',
  away: 'Away',
  benched: 'Benched',
  retired: 'Retired',
  dead: 'Dead',
  deleted: 'Deleted',
}

const newSession = (after: number): string =>
  after > 0 ? `New session, ${makeDuration(after)} later` : 'New session'

/** What the commands of one kind have in common. */
export const RECORDS = { kind: 'records', news: false, dice: 'table' } as const
export const THREAT = { kind: 'checks', news: true, dice: 'table', threat: true } as const
export const INSANITY = { kind: 'insanity', news: true, dice: 'table' } as const
const TIME = { kind: 'time', news: true, dice: 'table' } as const

export const CORE_COMMAND_RULES: CommandRules<typeof CORE_COMMANDS, World, CoreEvent> = {
  join: {
    ...RECORDS,
    run: join,
    title: ({ party }) => (party.length === 1 ? 'New character' : `${party.length} new characters`),
  },
  edit: { ...RECORDS, bookkeeping: true, run: edit, title: () => 'Character edited' },
  presence: { ...RECORDS, bookkeeping: true, run: setPresence, title: ({ presence }) => PRESENCE[presence] },
  'house-rules': {
    ...RECORDS,
    run: setHouseRules,
    title: () => 'House rules',
  },
  'set-table': {
    ...RECORDS,
    run: setTable,
    title: ({ table }) => `Roll table: ${tableOf(table, {}).results}`,
  },
  'start-session': {
    ...TIME,
    run: startSession,
    title: ({ after }) => newSession(after),
    outcome: ({ before, world }) => newSession(world.clock - before.clock),
  },
  'end-session': {
    ...TIME,
    news: false,
    run: endSession,
    title: (_, { session }) => `End of session ${session.number}`,
  },
  advance: {
    ...TIME,
    run: (turn, { seconds }) => passTime(turn, seconds),
    title: ({ seconds }) => `Advance ${makeDuration(seconds)}`,
    outcome: ({ before, world }) => `${makeDuration(world.clock - before.clock)} later`,
  },
}
