import type { CommandInput } from '../../commands'
import type { Card, TableView } from '../../views'
import type { Outsider } from './commands'
import type { Insanity } from './insanity'

export interface D20Card extends Card {
  level: number
  healRanks: number
  healBonus: number
  /** The ability score that stands in for Wisdom on Will saves. */
  substitute: number | null
  /** Why they cannot give immediate care now, and why not therapy; null if they can. */
  cannotCare: string | null
  cannotTreat: string | null
  mind: MindView | null
}

export interface D20Table extends TableView<D20Card> {
  /** Healers from outside the party who have helped before, latest first. */
  outsiders: Outsider[]
}

export interface MindView {
  sanity: number
  maximum: number
  starting: number
  /** What a check must roll at or under. */
  target: number
  noReturn: number
  shockAt: number
  wisdom: { base: number; drain: number; damage: number; boost: number; present: number }
  cut: number
  /** "6 of 9": reaching `limit`, which is falling to the score `breaksAt`, brings indefinite insanity. Null where none can come. */
  tally: { points: number; limit: number; breaksAt: number } | null
  /** The latest scores, oldest first, ending with the present one. */
  trail: number[]
  state: 'sound' | 'temporary' | 'indefinite' | 'sliding' | 'permanent'
  slide: { roundsLeft: number; paused: boolean } | null
  /** Oldest first. Their words, time left and secrecy are those of the card's conditions. */
  insanities: readonly Insanity[]
  /** Seconds left of calm emotions and of mind blank. */
  calmed: number | null
  blanked: number | null
  /** Lingering points that wait for mind blank to end. */
  held: number
  quests: { name: string; points: number }[]
  habituation: { creature: string; points: number }[]
  /** Immediate care by the best fit healer present; null where there is nothing to treat. */
  stabilise: CareOffer | null
  snapOut: CareOffer | null
}

export type CareOffer = { command: CommandInput; healer: string } | { command: null; reason: string }

export interface PastLoss {
  id: string
  points: number
  cause: string
  clock: number
  session: number
}

export interface DowntimeReport {
  days: number
  /** The last day may have been cut short. */
  seconds: number
  hours: number
  /** Why it ended before its time. */
  stopped: string | null
  therapists: { name: string; hours: number }[]
  /** `lost` is what else the time cost them, such as a loss that mind blank had held. */
  patients: {
    who: string
    name: string
    from: number
    to: number
    gains: number
    relapses: number
    lost: number
  }[]
  /** Only the days on which something happened. */
  diary: {
    day: number
    hours: number
    treated: {
      who: string
      roll: number
      total: number
      outcome: 'gain' | 'nothing' | 'relapse'
      sanity: number
    }[]
    notes: string[]
  }[]
}
