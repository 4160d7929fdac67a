import type { Amendment, Ruling } from './amendments'
import type { Visibility } from './annotations'
import type { Calendar } from './calendar'
import type { CommandInput, CommandType } from './commands'
import type { ConditionView, Severity } from './conditions'
import type { HorrorCommand, Threat } from './horror'
import type { HouseRules } from './house-rules'
import type { Presence } from './party'
import type { ChoiceOption, KnownRoll, Roll } from './rolls'
import type { RulesetId } from './rulesets'
import type { Message } from './whispers'

/** Names a chapter of the rules reference. */
export type Topic = string

/** All that the GM's window shows of the open campaign. Its size follows the party, never the history. */
export interface TableView<C extends Card = Card> {
  id: string
  /** Rises with every change, annotations too. */
  revision: number
  name: string
  notes: string
  /** Those that the GM has chosen, and any other that somebody in the campaign still plays by. */
  rulesets: RulesetId[]
  chosenRulesets: RulesetId[]
  rules: HouseRules
  dice: 'app' | 'table'
  visibility: Visibility
  /** How much a player sees of their own character. Null follows the display. */
  ownVisibility: Visibility | null
  /** What the GM has put on the display. */
  notice: Message | null
  calendar: Calendar | null
  clock: number
  /** 0 unless rounds are being counted. */
  round: number
  nextEnding: { seconds: number; text: string } | null
  session: SessionView
  /** Everyone but the deleted. `inParty` tells who "the party" is. */
  cards: C[]
  /** The last few different threats of each type, latest first. */
  recentThreats: Threat[]
  /** The last threat, for those who met it and are still in the party: perhaps nobody. */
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

export interface Card {
  id: string
  name: string
  player: string
  notes: string
  presence: Presence
  companion: boolean
  /** The game time at which their last madness ends, or ended on the bench. */
  recoversAt: number | null
  standIn: string | null
  portrait: string | null
  /** Null follows the campaign. */
  visibility: Visibility | null
  /** Whether a whisper waits for them, or they have read those of this session. */
  whispers: 'unread' | 'read' | null
  /** The measure that a one-line card leads with. */
  lead: LeadView | null
  /** All that is running on them, under any ruleset. */
  conditions: ConditionView[]
  /** The latest few that the GM has neither kept nor dismissed. */
  freshScars: Scar[]
  /** The latest few that the GM has kept, and whether there are more. */
  keptScars: { texts: string[]; more: boolean }
}

export interface LeadView {
  name: string
  /** "41", or a band's name. */
  text: string
  /** How much of it is left, from 0 to 1. */
  share: number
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
  /** All that it did was to let one round pass. */
  round?: true
  lines: Line[]
}

/** The gravest last. */
export const TONES = ['plain', 'good', 'bad', 'grave'] as const
export type Tone = (typeof TONES)[number]

/** What an action meant for one character, or for the table when `who` is null. */
export interface Line {
  who: string | null
  /** Begins with the character's name, if there is one. */
  text: string
  name: string
  tone: Tone
  topic: Topic | null
  rolls: RollView[]
  /** The ids of any conditions that it brought on. */
  began?: string[]
}

export interface RollView extends Roll, RollRange {
  index: number
  label: string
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
  characters: Choices[]
}

/** What the GM may decide for one character in place of the dice. */
export interface Choices {
  who: string
  /** The points lost, where a loss can be halved or set. */
  loss: number | null
  ruling: Ruling
  /** Those that the result brought on. `table` gave the condition its effect, and can give another. */
  conditions: {
    id: string
    name: string
    severity: Severity
    veto: string
    effect: string | null
    table: string | null
  }[]
  offers: Offer[]
}

/** A ruleset's own way to answer a result. A pressing one is shown without being asked for. */
export type Offer = { group: string; label: string; detail?: string; pressing: boolean } & (
  { amendment: Amendment } | { command: CommandInput }
)

/** A roll that the rules have reached and the table must make. */
export interface Ask extends RollRange {
  who: string
  character: string
  name: string
  label: string
  /** Only for a choice. */
  options?: ChoiceOption[]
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
  warning: string | null
}
