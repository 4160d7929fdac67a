import { z } from 'zod'
import { amendment } from '../amendments'
import { annotation } from '../annotations'
import { command } from '../commands'
import { id } from '../fields'
import { LIMITS } from '../limits'
import { knownRoll } from '../rolls'
import type { Card, EntryView, Outcome, Preview, Scar, TableView } from '../views'
import { PAGING, takes } from './request'

/** What a request sent again carries: see `Outcome`. A refused roll has the field `rolls.N`. */
const answers = {
  rolls: z.array(knownRoll).max(LIMITS.rolls).default([]),
  confirmed: z.boolean().default(false),
}
const nothing = z.object({})

export const playRequests = {
  'play.act': takes(z.object({ command, ...answers })).answers<Outcome>(),
  /** `entry` must still be the latest. */
  'play.amend': takes(z.object({ entry: z.int(), amendment, ...answers })).answers<Outcome>(),
  /** Plays this session's `TableView.stale` results again, on the corrected scores and with the same dice. */
  'play.replay': takes(z.object({ entry: z.int(), ...answers })).answers<Outcome>(),
  'play.preview': takes(z.object({ command })).answers<Preview>(),
  /** Each answers with the title of what it acted on. */
  'play.undo': takes(nothing).answers<string>(),
  'play.redo': takes(nothing).answers<string>(),
  'play.annotate': takes(annotation).answers(),
  /** Latest first. */
  'play.log': takes(z.object({ before: z.int().optional(), limit: PAGING.limit })).answers<EntryView[]>(),
  /** Latest first, with the dismissed. */
  'play.scars': takes(z.object({ who: id, ...PAGING })).answers<Scar[]>(),
}

/** Sent on connecting and after every change. When `table.id` changes, the log starts again from `play.log`. */
export interface PlayPush {
  topic: 'table'
  table: PushedTable | null
  /** Entries that are new or changed, and the ids of those undone. */
  log: { put: EntryView[]; drop: number[] }
}

/** A card that has not changed since the last push is given by its id. */
export type PushedTable = Omit<TableView, 'cards'> & { cards: (Card | string)[] }

/** An unchanged card keeps its identity, so that nothing of it is drawn again. */
export function completeTable(pushed: PushedTable, last?: TableView | null): TableView {
  const known = new Map(last?.cards.map((card) => [card.id, card]))
  return {
    ...pushed,
    cards: pushed.cards.flatMap((card) => (typeof card === 'string' ? (known.get(card) ?? []) : card)),
  }
}
