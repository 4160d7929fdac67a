import { z } from 'zod'
import { ruling } from '../../shared/amendments'
import { storedAnnotation } from '../../shared/annotations'
import { command } from '../../shared/commands'
import { roll } from '../../shared/rolls'
import type { GameEvent } from '../engine/events'
import { RULEBOOK } from './rulebook'

/** Its place in the journal, real time in milliseconds, game time in seconds, and game session. */
const stamp = {
  seq: z.int().min(0),
  at: z.int().min(0).max(8e15),
  clock: z.int().min(0),
  session: z.int().min(0),
}

const [firstEvent, ...otherEvents] = [...RULEBOOK.events].map(([type, { shape }]) =>
  z.object({ type: z.literal(type), at: z.int().min(0), ...shape }),
)
const gameEvent = z.discriminatedUnion('type', [
  firstEvent as z.ZodObject,
  ...otherEvents,
]) as unknown as z.ZodType<GameEvent>

/** What an action asked for, and what came of it. */
const outcome = z.object({
  clock: stamp.clock,
  session: stamp.session,
  /** Made later, and played ahead of the command when it was played again. */
  corrections: z.array(command).optional(),
  command,
  rolls: z.array(roll),
  /** By character. */
  rulings: z.record(z.string(), ruling).optional(),
  events: z.array(gameEvent),
})

const actionRecord = z.object({
  ...stamp,
  type: z.literal('action'),
  ...outcome.shape,
  /** The entry that this amends. */
  supersedes: z.int().optional(),
  /** The entries since `from` were played again. Each keeps its id; one that is not here was dropped. */
  replay: z.object({ from: z.int(), outcomes: z.array(outcome.extend({ id: z.int() })) }).optional(),
})

/** What is stored must stay valid, so a field that is added to any of this is optional and has no default. */
export const journalRecord = z.discriminatedUnion('type', [
  actionRecord,
  z.object({ ...stamp, type: z.enum(['undo', 'redo']) }),
  z.object({ ...stamp, type: z.literal('annotation'), annotation: storedAnnotation }),
])

export type Played = z.output<typeof outcome>
export type ActionRecord = z.output<typeof actionRecord>
export type JournalRecord = z.output<typeof journalRecord>
