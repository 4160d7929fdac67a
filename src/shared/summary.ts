import { z } from 'zod'
import type { Plot } from './charts'
import { id } from './fields'
import type { Tone } from './views'

/** `players` makes it a handout, which holds only what they may know. */
const players = z.boolean().optional()

export const subject = z.discriminatedUnion('of', [
  z.object({ of: z.literal('session'), number: z.int(), players }),
  z.object({ of: z.literal('character'), who: id, players }),
  z.object({ of: z.literal('campaign'), players }),
  z.object({ of: z.literal('tracker') }),
  /** For one player alone. */
  z.object({ of: z.literal('slip'), who: id }),
])
export type Subject = z.output<typeof subject>

/** A document to reread. The page, the PDF and the Markdown are all drawn from it, and all its text is plain. */
export interface Summary {
  /** Null on a handout, since a campaign's name can give its plot away. */
  campaign: string | null
  /** It is for one player alone. */
  slip?: true
  title: string
  lead: string
  sections: Section[]
}

export interface Section {
  heading: string
  blocks: Block[]
}

export type Block =
  | { type: 'text'; text: string }
  | { type: 'picture'; hash: string }
  | { type: 'list'; items: Item[] }
  | { type: 'table'; head: string[]; rows: string[][] }
  | Profile

export interface Item {
  label: string
  text: string
}

/** One character, kept on one page. A page that is all about them leaves out the name. */
export interface Profile {
  type: 'profile'
  name: string
  facts: Item[]
  plots: Plot[]
  grids: BoxGrid[]
  /** The labels of rows of empty cells, for a pencil. */
  blanks: string[]
}

/** Rows of boxes, some of them marked. */
export interface BoxGrid {
  name: string
  /** What the marks come to, in a word. */
  state: string
  rows: { name: string; aside: string; boxes: number; marked: number; tone: Tone; current: boolean }[]
  /** Marks past the last box. */
  overflow: number
}

/** What a character's page adds to their card. */
export interface Dossier {
  facts: Item[]
  conditions: Item[]
  /** Their worst moments, and what cost them most. */
  sections: Section[]
  grids: BoxGrid[]
  leavesScars: boolean
}
