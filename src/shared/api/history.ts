import { z } from 'zod'
import { searchKinds, type Findings, type PastSession } from '../archive'
import { RANGES, type History } from '../charts'
import { id, text, who } from '../fields'
import { subject, type Dossier, type Summary } from '../summary'
import { keysOf } from '../words'
import { takes } from './request'

const search = {
  text: text('The search', 200).default(''),
  limit: z.int().min(1).max(500).default(50),
}

export const historyRequests = {
  /** With no `measure` that they ever had, it charts the first. */
  'history.chart': takes(
    z.object({
      who,
      measure: z.string().nullable().default(null),
      range: z.enum(keysOf(RANGES)).default('all'),
      width: z.int().min(1).max(10_000),
    }),
  ).answers<History>(),
  /** Reads one slice of the history, so play never waits for a search. Ask again from `next` to fill a page. */
  'history.search': takes(
    z.object({
      ...search,
      before: z.int().optional(),
      who: id.optional(),
      kind: z.enum(Object.keys(searchKinds())).optional(),
      session: z.int().optional(),
    }),
  ).answers<Findings>(),
  /** Latest first. */
  'history.sessions': takes(z.object({ ...search, offset: z.int().min(0).default(0) })).answers<
    PastSession[]
  >(),
  'history.character': takes(z.object({ who: id })).answers<Dossier>(),
  'history.summary': takes(subject).answers<Summary>(),
}
