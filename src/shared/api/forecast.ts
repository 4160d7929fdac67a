import { z } from 'zod'
import { text } from '../fields'
import { scenes, slot, type Plan, type Scene } from '../plans'
import type { RulesetId } from '../rulesets'
import { formerly } from '../threat'
import { takes } from './request'

/**
 * The odds by each ruleset that has a threat among the scenes.
 * Chances run from 0 to 1, and are exactly 0 or 1 only for what is impossible or certain.
 */
export type Forecast = Partial<Record<RulesetId, PartyOdds>>

/** One ruleset's odds, for those who are exposed to its threats. All else in them is its own affair. */
export interface PartyOdds<Odds extends { who: string } = { who: string }> {
  characters: Odds[]
}

/** What any ruleset with a Sanity score can foretell. */
export interface SanityOdds {
  who: string
  /** As it is now. */
  sanity: number
  /** Of passing the first horror's check; null if it has none. */
  pass: number | null
  /** Of the worst that the ruleset counts. */
  breaks: number
  meanLoss: number
  /** The chance of each final Sanity, from `least` upwards. */
  final: { least: number; chances: number[] }
  /** Now, and after each scene. */
  fan: Percentiles[]
}

export interface SanityForecast<Odds extends SanityOdds> extends PartyOdds<Odds> {
  /** That at least one character `breaks`. Null if nobody can. */
  anyBreaks: number | null
}

export const PERCENTILES = [5, 25, 50, 75, 95] as const
/** The Sanity at each of `PERCENTILES`. */
export type Percentiles = number[]

export interface SavedPlan {
  id: string
  plan: Plan
}

/** The plan in play, at one scene. Its size does not follow the plan's. */
export interface Tonight {
  show: 'plan' | 'chart'
  plans: { id: string; name: string }[]
  /** Null if there is no plan, or it has no scenes. */
  open: {
    plan: string
    place: number
    of: number
    scene: Scene
    title: string
    /** The title of the scene after it. */
    next: string | null
    /** It has yet to begin, and the scene before it was played. */
    between: boolean
  } | null
}

const named = z.object({ name: text('A name'), formerly })
export type Named = z.output<typeof named>

export const forecastRequests = {
  /** For the party as it stands. */
  'forecast.odds': takes(z.object({ scenes })).answers<Forecast>(),
  /** Strikes a horror from what is still to come, for as long as the entry that it was run as stands. */
  'forecast.strike': takes(slot.extend({ entry: z.int() })).answers(),
  /** Strikes the next planned copy, if there is one, of the horror that an entry played. */
  'forecast.met': takes(z.object({ entry: z.int() })).answers(),
  /** Oldest first. A plan is saved with `play.annotate`. */
  'forecast.plans': takes(z.object({})).answers<SavedPlan[]>(),
  'forecast.tonight': takes(z.object({})).answers<Tonight>(),
  'forecast.turnTo': takes(slot.omit({ place: true })).answers(),
  /** By name, the characters who have met a horror of that name, or of a former one: a tome's readers. */
  'forecast.metBy': takes(z.object({ tomes: z.array(named).max(100) })).answers<
    Partial<Record<string, string[]>>
  >(),
}
