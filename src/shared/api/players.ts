import { z } from 'zod'
import type { Visibility } from '../annotations'
import { id, text, who } from '../fields'
import type { News } from '../players'
import { draftMessage, type WhisperView } from '../whispers'
import { PAGING, takes } from './request'

/** A condition or a scar that the GM may tell to its own player. */
export interface Secret {
  about: 'insanity' | 'scar'
  id: string
  name: string
  told: boolean
  /** To the whole table. */
  revealed: boolean
  /** Its symptoms are set to show later. */
  dormant: boolean
}

/** What the GM has set for one player. A null `level` follows the campaign's. */
export interface Confidences {
  secrets: Secret[]
  level: Visibility | null
}

/** How the GM tells the players something, away from the display. */
export const playersRequests = {
  /** An entry as the table may hear it, or as the player of `who` may hear their own part. */
  'players.news': takes(z.object({ entry: z.int(), who: id.optional() })).answers<News | null>(),
  'players.secrets': takes(z.object({ who: id })).answers<Confidences>(),
  /** Answers with its id, by which `play.annotate` takes it back. */
  'players.whisper': takes(draftMessage.extend({ who })).answers<string>(),
  /** For a whisper that was handed over on a slip. */
  'players.markRead': takes(z.object({ id, who: id })).answers(),
  /** Latest first. With `who`, those to any of them. */
  'players.whispers': takes(
    z.object({ who: z.array(id).optional(), text: text('The search', 200).default(''), ...PAGING }),
  ).answers<WhisperView[]>(),
}
