import { z } from 'zod'
import { LIMITS } from '../limits'
import { rollValue, type RollValue } from '../rolls'
import type { Ask, EntryView } from '../views'
import { takes } from './request'

/** With a null value the app rolls, or the choice is declined. */
const answer = z.object({ ask: z.string(), value: rollValue.nullable() })
export type AskAnswer = z.output<typeof answer>

export const pendingRequests = {
  /** An ask that has been answered already is passed over. A refused roll has the ask's id as its field. */
  'pending.answer': takes(
    z.object({
      id: z.string(),
      answers: z.array(answer).max(LIMITS.rolls),
      confirmed: z.boolean().default(false),
    }),
  ).answers(),
  'pending.cancel': takes(z.object({ id: z.string() })).answers(),
}

export interface PendingAsk extends Ask {
  /** It stays the same until the ask is answered. */
  id: string
  by: 'player' | 'gm'
}

/** The action under way, as the GM sees it. */
export interface PendingView {
  id: string
  asks: PendingAsk[]
  /** What has come in from the phones. */
  arrived: { ask: PendingAsk; value: RollValue }[]
  /** It waits to be `confirmed`. */
  warning: string | null
}

export interface PendingPush {
  topic: 'pending'
  pending: PendingView | null
  /** Set as the action is done, and never when it is cancelled. */
  entry: EntryView | null
}
