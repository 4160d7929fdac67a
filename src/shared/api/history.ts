import { z } from 'zod'
import type { History } from '../charts'
import { id, who } from '../fields'
import { takes } from './request'

export const historyRequests = {
  /** With no `gauge` that they ever had, it charts the first measure. With no `sessions`, the whole campaign. */
  'history.chart': takes(
    z.object({
      who,
      gauge: id.nullable().default(null),
      sessions: z.int().min(1).optional(),
      width: z.int().min(1).max(10_000),
    }),
  ).answers<History>(),
}
