import { z } from 'zod'
import { calendar } from '../calendar'
import { founding } from '../founding'
import type { Refusal } from '../result'
import { chosenRulesets, DEFAULT_RULESET, RULESET_IDS } from '../rulesets/choosing'
import { paper } from './host'
import { takes } from './request'

export const preferences = z.object({ theme: z.enum(['dark', 'paper']), paper })
export type Preferences = z.output<typeof preferences>

export const digest = z.object({
  name: z.string(),
  rulesets: chosenRulesets,
  party: z.array(z.string()),
  sessions: z.int(),
  lastPlayed: z.number(),
  calendar: calendar.optional(),
})
export type Digest = z.output<typeof digest>

const mark = z.enum(['archived', 'binned'])
export type PutAway = z.output<typeof mark>

export interface Listing extends Record<PutAway, boolean> {
  id: string
  /** With a problem, it is the last that was known, if any. */
  digest: Digest | null
  /** Why it cannot be opened. */
  problem: Refusal | null
}

/**
 * Only automatic backups are thinned. The others are what a restore replaced, a backup found longer than its journal
 * or of play that took another course, and a version that another program put in the folder.
 */
export const BACKUP_REASONS = ['automatic', 'replaced', 'longer', 'diverged', 'conflict'] as const

export interface Backup {
  name: string
  at: number
  records: number
  reason: (typeof BACKUP_REASONS)[number]
  /** How far the game had got, unless the backup cannot be read. */
  game: { session: number; clock: number } | null
}

export interface RecoveryOptions {
  problem: Refusal | null
  /** How many records can be read: with a problem, those before it. */
  records: number
  /** Latest first. */
  backups: Backup[]
}

export interface Progress {
  doing: string
  /** From 0 to 1. */
  done: number
}

export const EXPORT_EXTENSION = '.witsend'

export const MEGABYTE = 1_000_000

/** In bytes: the file, what it unpacks to, and one line of that. */
export const EXPORT_LIMITS = { file: 64 * MEGABYTE, unpacked: 200 * MEGABYTE, line: 32 * MEGABYTE }

export function tooLarge(part: 'file' | 'unpacked'): string {
  const limit = `${EXPORT_LIMITS[part] / MEGABYTE} MB${part === 'file' ? '' : ' unpacked'}`
  return `That file is too large: an exported campaign can be at most ${limit}.`
}

const nothing = z.object({})
/** A campaign's id is the name of its folder. */
const campaign = z.object({ id: z.string().max(255) })

export const campaignsRequests = {
  'settings.change': takes(preferences.partial()).answers(),
  /** Latest played first. */
  'campaigns.list': takes(nothing).answers<Listing[]>(),
  'campaigns.rename': takes(campaign.extend({ name: founding.shape.name })).answers(),
  'campaigns.duplicate': takes(campaign).answers<{ id: string }>(),
  'campaigns.mark': takes(campaign.extend({ mark, on: z.boolean() })).answers(),
  /** Only from the bin. */
  'campaigns.destroy': takes(campaign).answers(),
  'campaigns.export': takes(campaign).answers<{ name: string; base64: string }>(),
  'campaigns.recoveryOptions': takes(campaign).answers<RecoveryOptions>(),
  'campaigns.dismissNotices': takes(nothing).answers(),

  // Each of these leaves the campaign open.
  'campaigns.create': takes(founding).answers<{ id: string }>(),
  'campaigns.sample': takes(z.object({ ruleset: z.enum(RULESET_IDS).default(DEFAULT_RULESET) })).answers<{
    id: string
  }>(),
  'campaigns.open': takes(campaign).answers(),
  'campaigns.import': takes(z.object({ base64: z.string() })).answers<{ id: string }>(),
  /** With no backup, it keeps the part before the damage. */
  'campaigns.restore': takes(campaign.extend({ backup: z.string().nullable() })).answers(),
}

/** Settings and notices are sent on connecting too. `campaigns` says only that the list has changed. */
export type CampaignsPush =
  | { topic: 'settings'; settings: Preferences }
  | { topic: 'notices'; notices: string[] }
  | { topic: 'campaigns' }
  | { topic: 'progress'; progress: Progress | null }
