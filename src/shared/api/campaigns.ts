import { z } from 'zod'
import { founding, SYSTEMS } from '../commands'
import type { Refusal } from '../result'
import { takes } from './request'

export const preferences = z.object({ theme: z.enum(['dark', 'paper']), paper: z.enum(['A4', 'Letter']) })
export type Preferences = z.output<typeof preferences>

export const digest = z.object({
  name: z.string(),
  system: z.enum(SYSTEMS),
  party: z.array(z.string()),
  sessions: z.int(),
  lastPlayed: z.number(),
})
export type Digest = z.output<typeof digest>

export type Mark = 'archived' | 'binned'

export interface Listing extends Record<Mark, boolean> {
  id: string
  /** With a problem, it is the last that was known, if any. */
  digest: Digest | null
  /** Why it cannot be opened. */
  problem: Refusal | null
}

export interface Backup {
  name: string
  at: number
  records: number
  /** A journal that a restore replaced is never thinned away. */
  reason: 'automatic' | 'replaced'
}

const nothing = z.object({})
/** A campaign's id is the name of its folder. */
const campaign = z.object({ id: z.string().max(255) })

export const campaignsRequests = {
  'settings.change': takes(preferences.partial()).answers(),
  /** Latest played first. */
  'campaigns.list': takes(nothing).answers<Listing[]>(),
  /** Each of these three leaves the campaign open. */
  'campaigns.create': takes(founding).answers<{ id: string }>(),
  'campaigns.sample': takes(nothing).answers<{ id: string }>(),
  'campaigns.open': takes(campaign).answers(),
}

/** Sent on connecting and after every change. */
export type CampaignsPush = { topic: 'settings'; settings: Preferences }
