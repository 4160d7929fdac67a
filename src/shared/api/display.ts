import { z } from 'zod'
import { id } from '../fields'
import type { DisplayView } from '../players'
import { draftMessage } from '../whispers'
import { takes } from './request'

export const displayRequests = {
  'display.curtain': takes(z.object({ down: z.boolean() })).answers(),
  /** What the players see, or would with the curtain up. */
  'display.preview': takes(z.object({})).answers<DisplayView>(),
  /** A data URL, or null if the picture is missing. */
  'display.portrait': takes(z.object({ hash: z.hash('sha256') })).answers<string | null>(),
  /** `data` is the picture's file in base64. A null `portrait` in `play.annotate` takes it away. */
  'display.setPortrait': takes(z.object({ who: id, data: z.string() })).answers(),
  /** A null `notice` in `play.annotate` takes it down. */
  'display.setNotice': takes(draftMessage).answers(),
}

export type DisplayPush = { topic: 'curtain'; down: boolean }

export type PlayersPush =
  /** Null behind the curtain, and with no campaign open. */
  | { topic: 'view'; view: DisplayView | null }
  /** Where phones join, while the GM shows it. */
  | { topic: 'invitation'; url: string | null }
  /** Data URLs by hash, sent ahead of the first view that needs them. */
  | { topic: 'portraits'; portraits: Record<string, string> }
