import { z } from 'zod'
import { id } from '../fields'
import { HORROR_KINDS, horrorDraft, MOST_HORRORS, type Horror } from '../horror'
import { takes } from './request'

const query = z.object({
  text: z.string().default(''),
  /** A campaign is shown only the kinds that its rulesets can run. */
  kinds: z.array(z.enum(HORROR_KINDS)).default(HORROR_KINDS),
  pinned: z.literal(true).optional(),
  offset: z.int().min(0).default(0),
  limit: z.int().min(1).max(MOST_HORRORS).default(100),
})
export type LibraryQuery = z.output<typeof query>

const change = z.object({
  put: z.array(horrorDraft).max(MOST_HORRORS).default([]),
  remove: z.array(id).max(MOST_HORRORS).default([]),
})
export type LibraryChange = z.output<typeof change>

export interface LibraryPage {
  horrors: Horror[]
  /** The ids of those of them that are pinned in the open campaign. */
  pins: string[]
  /** How many match, on all pages. */
  total: number
  /** What is wrong with the library's file. */
  problem: string | null
}

export const libraryRequests = {
  /** Best match first; with no text, by kind and name. */
  'library.list': takes(query).answers<LibraryPage>(),
  'library.save': takes(horrorDraft).answers<Horror>(),
  /** Answers with the change that takes it back. */
  'library.change': takes(change).answers<LibraryChange>(),
}

/** Sent after every change, so that a window asks again for what it shows. */
export interface LibraryPush {
  topic: 'library'
}
