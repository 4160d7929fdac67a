import { z } from 'zod'
import type { SanityOdds } from '../../api/forecast'
import { takes } from '../../api/request'
import type { CommandInput } from '../../commands'
import type { Card, TableView } from '../../views'
import type { CareOutcome, CareSetting } from './care'
import type { Madness } from './madness'

export interface PercentileCard extends Card {
  percentile: PsycheView | null
}

export type PercentileTable = TableView<PercentileCard>

export interface PsycheView {
  sanity: number
  maximum: number
  pow: number
  int: number
  mythos: number
  luck: number | null
  unbeliever: boolean
  /** Empty if they have none. */
  connection: string
  hardened: boolean
  initiated: boolean
  /** Proof against delusions. */
  lucid: boolean
  /** "6 of 12": reaching `limit` brings indefinite insanity, when Sanity is `breaksAt`. Null where nothing is tallied. */
  tally: { points: number; limit: number; breaksAt: number } | null
  /** The latest scores, oldest first, ending with the present one. */
  trail: number[]
  madnesses: Madness[]
  usedTo: { creature: string; points: number }[]
  /** The names of those that they have read. */
  tomes: readonly string[]
  /** What a bout made them miss, now that it is over. */
  owed: { label: string; command: CommandInput }[]
}

/** A character `breaks` by going indefinitely insane, or by falling to 0. */
export interface PercentileOdds extends SanityOdds {
  already: 'indefinite' | 'permanent' | null
  bout: number
  indefinite: number
  zero: number
}

export interface CareMonth {
  outcome: CareOutcome
  roll: number | null
  change: number
  sanity: number
  cured: boolean
}

export interface CareReport {
  months: number
  patients: {
    who: string
    name: string
    setting: CareSetting
    from: number
    to: number
    /** "Cured in month 3" */
    verdict: string
    /** From the first month, until their care ended. */
    months: CareMonth[]
  }[]
}

export const percentileRequests = {
  'percentile.report': takes(z.object({ entry: z.int() })).answers<CareReport>(),
}
