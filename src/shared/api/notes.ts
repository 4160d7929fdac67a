import { z } from 'zod'
import { annotation } from '../annotations'
import type { Calendar } from '../calendar'
import { takes } from './request'

export const notesRequests = {
  /** What stands written about a session or an entry, for a dialog that has no other way to stay in step. */
  'notes.read': takes(z.object({ about: z.enum(['session', 'entry']), id: z.int() })).answers<{
    title?: string
    notes?: string
    publicTitle?: string
    recap?: string
  }>(),
  /** The last calendar that the GM wrote, whether or not it is in use. */
  'notes.ownCalendar': takes(z.object({})).answers<Calendar | null>(),
  /** Annotates a campaign, open or not, with a typed text. It may replace only a text that it was typed `over`. */
  'notes.write': takes(
    z.object({ campaign: z.string().max(255), annotation, over: z.array(z.string().trim()).max(2) }),
  ).answers(),
}
