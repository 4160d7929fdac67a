import { z } from 'zod'
import { therapyGroup } from '../commands'
import { scenes, slot, type Plan } from '../plans'
import { takes } from './request'

/** Chances run from 0 to 1, and are exactly 0 or 1 only for what is impossible or certain. */
export interface Forecast {
  characters: CharacterOdds[]
  /** That at least one character above 0 `breaks`. Null if there is no such person. */
  anyBreaks: number | null
}

export interface CharacterOdds {
  who: string
  /** Null without a Sanity score, or if no horror costs Sanity. */
  sanity: SanityOdds | null
  /** One for each of their gauges that a horror attacks. */
  gauges: GaugeOdds[]
}

export interface SanityOdds {
  already: 'indefinite' | 'zero' | 'permanent' | null
  /** Of passing the first horror's check; null if it has none. */
  pass: number | null
  temporary: number
  indefinite: number
  zero: number
  /** Of going indefinitely insane or falling to 0 or less. */
  breaks: number
  meanLoss: number
  /** The chance of each final Sanity, from `least` upwards. */
  final: { least: number; chances: number[] }
  /** Now, and after each scene. */
  fan: Percentiles[]
  /** Mind blank is on them, and is left out. */
  blanked: boolean
  /** Habituation is in force against some horror, and counts only as far as it has accrued. */
  habituation: boolean
}

export const PERCENTILES = [5, 25, 50, 75, 95] as const
/** The Sanity at each of `PERCENTILES`. */
export type Percentiles = number[]

export interface GaugeOdds {
  kind: string
  name: string
  /** Each level that it can end at, lowest first. Empty if there is a `problem`. */
  levels: { level: number; name: string; chance: number }[]
  problem: string | null
}

export interface TherapyOdds {
  who: string
  cap: number
  outlook: 'restored' | 'expected' | 'unlikely' | 'hopeless'
  /** The mean days of therapy, over the courses that reach the cap. */
  days: number
  /** That a relapse starts the slide first. */
  slide: number
}

export interface SavedPlan {
  id: string
  plan: Plan
}

export const forecastRequests = {
  /** For the party as it stands. */
  'forecast.odds': takes(z.object({ scenes })).answers<Forecast>(),
  /** Leaves out anyone whom therapy cannot reach. */
  'forecast.therapy': takes(therapyGroup).answers<TherapyOdds[]>(),
  /** Strikes a horror from what is still to come, for as long as the entry that it was run as stands. */
  'forecast.strike': takes(slot.extend({ entry: z.int() })).answers(),
  /** Strikes the next planned copy, if there is one, of the horror that an entry played. */
  'forecast.met': takes(z.object({ entry: z.int() })).answers(),
  /** Oldest first. A plan is saved with `play.annotate`. */
  'forecast.plans': takes(z.object({})).answers<SavedPlan[]>(),
}
