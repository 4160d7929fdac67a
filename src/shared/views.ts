import type { Ruling, Vetoable } from './amendments'
import type { Visibility } from './annotations'
import type { CommandInput, CommandType, Outsider, Presence, Sheet, System } from './commands'
import type { HorrorCommand } from './horror'
import type { HouseRules } from './house-rules'
import type { PlannedCheck } from './plans'
import type { KnownRoll, Roll, RollName } from './rolls'
import type { RulesetId } from './rulesets'
import type { EffectId, InsanityKind, TableName } from './rulesets/d20/insanity'
import type { GaugeKind } from './rulesets/gauges/fudge'

/** The pages of the rules reference. */
export const TOPICS = [
  'scores',
  'checks',
  'temporary',
  'indefinite',
  'slide',
  'time',
  'recovery',
  'spells',
  'house-rules',
  'gauges',
  'forecasts',
  'losses',
] as const
export type Topic = (typeof TOPICS)[number]

/** All that the GM's window shows of the open campaign. Its size follows the party, never the history. */
export interface TableView {
  id: string
  /** Rises with every change, annotations too. */
  revision: number
  name: string
  notes: string
  system: System
  /** Those that the GM has chosen, and any other that somebody in the campaign still plays by. */
  rulesets: RulesetId[]
  rules: HouseRules
  dice: 'app' | 'table'
  visibility: Visibility
  clock: number
  nextEnding: { seconds: number; text: string } | null
  session: SessionView
  /** Everyone, with the away, benched and retired. "The party" is those who are `present`. */
  cards: Card[]
  gaugeKinds: (GaugeKind & { custom: boolean })[]
  /** Healers from outside the party who have helped before, latest first. */
  outsiders: Outsider[]
  /** The horrors lately checked against, latest first. */
  recentChecks: PlannedCheck[]
  /** The last check or opposed action, for those who met it and are still in the party: perhaps nobody. */
  repeat: HorrorCommand | null
  /** The titles of what undo and redo would act on. */
  undo: string | null
  redo: string | null
  /** Set while the latest entry can be amended. */
  amendable: Amendable | null
  /** Set while the latest entry is a correction that came after results. */
  stale: StaleResults | null
}

/** The results that stood on a score which has since been corrected. */
export interface StaleResults {
  /** The correction. */
  entry: number
  /** The latest few, oldest first. */
  named: { id: number; text: string }[]
  more: boolean
  /** How many are of this session, and so can be played again. */
  replayable: number
}

export interface SessionView {
  /** The running session, or else the last one; 0 before the first. */
  number: number
  title: string
  notes: string
  /** The real time until which it counts as running, unless more play follows; null once it is ended. */
  runsUntil: number | null
  /** Game time that the GM has already let pass since its play ended. */
  gap: number
}

export interface Card extends Sheet {
  id: string
  notes: string
  presence: Presence
  standIn: string | null
  portrait: string | null
  /** Null follows the campaign. */
  visibility: Visibility | null
  /** Why they cannot give immediate care now, and why not therapy; null if they can. */
  cannotCare: string | null
  cannotTreat: string | null
  mind: MindView | null
  gauges: GaugeView[]
  /** The latest few that the GM has neither kept nor dismissed. */
  freshScars: Scar[]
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
  /** "6 of 9": reaching `limit` brings indefinite insanity. Null where none can come. */
  tally: { points: number; limit: number } | null
  /** The latest scores, oldest first, ending with the present one. */
  trail: number[]
  state: 'sound' | 'temporary' | 'indefinite' | 'sliding' | 'permanent'
  slide: { roundsLeft: number; paused: boolean } | null
  insanities: InsanityView[]
  /** Seconds left of calm emotions and of mind blank. */
  calmed: number | null
  blanked: number | null
  /** Lingering points that wait for mind blank to end. */
  held: number
  quests: { name: string; points: number }[]
  habituation: { creature: string; points: number }[]
  /** Below the cap that therapy can reach. */
  needsTherapy: boolean
  /** Immediate care by the best fit healer present; null where there is nothing to treat. */
  stabilise: CareOffer | null
  snapOut: CareOffer | null
}

export type CareOffer = { command: CommandInput; healer: string } | { command: null; reason: string }

export interface InsanityView {
  id: string
  kind: InsanityKind
  effect: EffectId | null
  name: string
  meaning: string
  topic: Topic
  endsAt: number | null
  /** "9 rounds"; null for permanent insanity. */
  left: string | null
  /** Null where it is no secret. */
  revealed: boolean | null
}

export interface GaugeView {
  kind: string
  name: string
  /** In each level. */
  boxes: number
  marks: number
  /** 0 to 5. */
  level: number
  /** The level's name and note, or the final state's once declared. */
  state: string
  note: string
  penalty: number
  covers: string
  /** Marks past the fifth level's last box. */
  overflow: number
  /** Each level's name, note and penalty under the house rules, and how many of its boxes are marked. */
  rows: { name: string; note: string; penalty: number; marked: number }[]
  traits: string[]
  doubled: boolean
  fixed: number | null
  final: boolean
  offersFinal: boolean
  offersForm: boolean
  form: { id: string; effect: EffectId; name: string; revealed: boolean } | null
}

export interface Scar {
  id: string
  who: string
  text: string
  status: 'fresh' | 'kept' | 'dismissed'
  revealed: boolean
  clock: number
}

/** One action in the log. Ids rise along the log, and an amended entry keeps its id. */
export interface EntryView {
  id: number
  type: CommandType
  /** Real time and game time. */
  at: number
  clock: number
  session: number
  /** "Sanity check 1/1d6" */
  title: string
  cause: string
  revealed: boolean
  notes: string
  amended: boolean
  /** What a spell cost its caster. */
  xp: number
  lines: Line[]
}

export type Tone = 'plain' | 'good' | 'bad' | 'grave'

/** What an action meant for one character, or for the table when `who` is null. */
export interface Line {
  who: string | null
  /** Begins with the character's name, if there is one. */
  text: string
  name: string
  tone: Tone
  topic: Topic | null
  rolls: RollView[]
}

export interface RollView extends Roll, RollRange {
  index: number
}

export interface RollRange {
  least: number
  most: number
  /** The GM may say passed or failed in place of a number. */
  verdict: boolean
}

/** What can be changed in the latest entry, besides each of its rolls. */
export interface Amendable {
  entry: number
  /** The check began a session by itself, so nobody has said how much time had passed. */
  asksTime: boolean
  characters: {
    who: string
    /** The points lost, where a loss can be halved or set. */
    loss: number | null
    ruling: Ruling
    insanities: {
      id: string
      veto: Vetoable
      name: string
      effect: EffectId | null
      table: TableName | null
    }[]
    /** Earlier losses helped to bring on an indefinite insanity: offer "that was over an hour ago" with this. */
    forgottenClock: { change: 'time'; seconds: number } | null
  }[]
}

/** A roll that the rules have reached and the table must make. */
export interface Ask extends RollRange {
  who: string
  character: string
  name: RollName
  dice: string
  /** What the rules add to the dice. */
  plus: number
  /** "at or under 41", "+7 against DC 15" */
  hint: string
}

export type Outcome =
  | { status: 'done'; entry: EntryView }
  /** Nothing is recorded yet. Send the request again with `rolls` followed by the answers (`by: 'table'`). */
  | { status: 'asks'; asks: Ask[]; rolls: KnownRoll[] }
  /** Nothing is recorded yet. Send the request again with `confirmed: true` to go on. */
  | { status: 'warning'; text: string }

/** What a command would do now. `lines` is empty where the dice have a say. */
export interface Preview {
  text: string
  lines: string[]
  /** For a spell, what it does to each target in a few words. */
  gist: string[]
  warning: string | null
}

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
