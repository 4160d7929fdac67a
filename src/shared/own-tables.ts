import { z } from 'zod'
import type { RollTable } from './conditions'
import { effectId, id, required, text } from './fields'

export const TABLE_LIMITS = { rows: 100, prompts: 6, pasted: 200_000 } as const

const name = required('The result’s name')
const meaning = text('What happens', 1000)
const play = text('How to play it', 300)
const prompts = z
  .array(required('A prompt'))
  .max(TABLE_LIMITS.prompts, `A row can have at most ${TABLE_LIMITS.prompts} prompts.`)

/** A row that the GM wrote. `like` is the ruleset's effect whose veil and consequences it takes. */
export const ownEffect = z.object({
  name,
  meaning: meaning.optional(),
  play: play.optional(),
  prompts: prompts.optional(),
  like: id.optional(),
})
export type OwnEffect = z.output<typeof ownEffect>

export const ownTable = z.object({
  dice: z.string().regex(/^[1-3]d\d{1,3}$/),
  rows: z.array(z.tuple([z.int(), z.union([effectId, z.object({ table: id })])])).max(TABLE_LIMITS.rows),
})

/** By name, the tables that a campaign has put in place of its rulesets'. */
export type OwnTables = Readonly<Record<string, Pick<RollTable, 'dice' | 'rows'>>>

/** `like` is one of the standard table's effects, the table that the row sends the roller on to, or nothing. */
const draftRow = z.object({
  rolls: text('The roll', 20),
  name,
  meaning,
  play,
  prompts,
  like: id,
  /** What a row of the GM's own was called when the draft was opened, so that its veil can follow it. */
  was: name.optional(),
})
export type DraftRow = z.output<typeof draftRow>

/** A table as the GM types it. */
export const tableDraft = z.object({
  dice: text('The dice', 20),
  rows: z
    .array(draftRow)
    .min(1, 'A table needs at least one row.')
    .max(TABLE_LIMITS.rows, `A table can have at most ${TABLE_LIMITS.rows} rows.`),
})
export type TableDraft = z.output<typeof tableDraft>

export const BLANK_ROW: DraftRow = { rolls: '', name: '', meaning: '', play: '', prompts: [], like: '' }
