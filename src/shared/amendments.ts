import { z } from 'zod'
import { effectId, id, seconds, whole } from './fields'
import { LIMITS } from './limits'
import { rollValue } from './rolls'

const loss = z.union([z.literal('half'), whole('The loss', 0, LIMITS.points)], {
  error: `The loss must be a whole number from 0 to ${LIMITS.points}.`,
})
/** What the GM has decided for one character in one action, in place of the dice. */
export const ruling = z.object({
  loss: loss.optional(),
  vetoed: z.array(id).optional(),
  chosen: z.record(id, effectId).optional(),
})
export type Ruling = z.output<typeof ruling>

/** One change to the latest result. The action runs again with it, and keeps its other rolls. */
export const amendment = z.discriminatedUnion('change', [
  /** `index` is `RollView.index`. Null rolls it again. */
  z.object({ change: z.literal('roll'), index: z.int().min(0), value: rollValue.nullable() }),
  /** Null goes back to the loss as rolled. */
  z.object({ change: z.literal('loss'), who: id, loss: loss.nullable() }),
  z.object({ change: z.literal('veto'), who: id, insanity: id, vetoed: z.boolean() }),
  /** Null rolls on the table again. */
  z.object({
    change: z.literal('effect'),
    who: id,
    table: id,
    effect: effectId.nullable(),
  }),
  /** The clock was forgotten: this much more time passed before the check. */
  z.object({ change: z.literal('time'), seconds }),
])
export type Amendment = z.output<typeof amendment>
