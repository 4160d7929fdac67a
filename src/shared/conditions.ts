import type { Topic } from './views'

/** What a madness is called, and how it shows. */
export interface Effect {
  name: string
  /** Follows a character's name: "Tobren flees in panic". */
  does: string
  meaning: string
  /** A line for the player on how to play it. */
  play?: string
  /** A few names that the GM might give it: "Fear of wells". */
  prompts?: readonly string[]
}

/** A row holds up to its number. It gives an effect's id, or sends the roller on to another table. */
export type TableRow = readonly [upTo: number, result: string | { table: string }]

export interface RollTable {
  /** "Short effect" */
  name: string
  /** What it gives, as a heading: "Short episodes". */
  results: string
  dice: string
  rows: readonly TableRow[]
}

/** The gravest last. */
export const SEVERITIES = ['temporary', 'indefinite', 'permanent'] as const
export type Severity = (typeof SEVERITIES)[number]

/** Something that is running on a character: an insanity, a spell, a penalty. */
export interface Condition {
  /** Annotations are filed under it, so one that can be a secret or leave a scar takes it from `Turn.newId`. */
  id: string
  /** "Fleeing" */
  name: string
  /** "short episode"; null where the name says it all. */
  kind: string | null
  meaning: string
  topic: Topic
  /** Null for what is no madness. */
  severity: Severity | null
  /** What a ruling vetoes it by, where two kinds share a severity: "bout". Otherwise that is its severity. */
  veto?: string
  /** Another that its name quotes, as an episode's does its disorder's. The GM's name for that one stands in for it. */
  quotes?: Pick<Condition, 'id' | 'name' | 'endsAt'>
  /** The effect that gives it its form, and the table that such effects are on. */
  effect: string | null
  table: string | null
  /** Game time. Null where it has no timer. */
  endsAt: number | null
  /** Players see it as it happens, once the GM reveals it, or never. */
  secrecy: 'open' | 'secret' | 'private'
  /** Its name on paper, where that is more than its name and kind. */
  title?: string
  /** With no timer, what the papers give as its time left: "Until cured". */
  until?: string
  /** What the card says after its time left, or in place of that. */
  aside?: string
  /** The ruleset's own part of the card shows it, so the card's list does not. */
  unlisted?: true
  /** Left out, these are its effect's. */
  play?: string
  prompts?: readonly string[]
}

/** A condition with the GM's own name and words laid over it. Only `publicName` is for the players. */
export interface WordedCondition extends Condition {
  /** Its `wording` annotation is filed under this. */
  key: string
  /** What the rules call it. */
  standardName: string
  /** What players call it, if they know of it at all. */
  publicName: string
  /** The GM's description, or nothing. */
  words: string
  play: string
  prompts: readonly string[]
}

export interface ConditionView extends WordedCondition {
  /** "9 rounds"; null where it has no timer. */
  left: string | null
  /** "until 9 April" where the campaign has a calendar and the end is far off, and otherwise as `left`. */
  ends: string | null
  /** Null where it is no secret. */
  revealed: boolean | null
  /** While its symptoms have yet to show: the game time or cue that they wait for, and that in words. */
  dormant: { showsAt: number | 'cue'; text: string } | null
}

/** "Fleeing (short episode)" */
export function withKind({ name, kind }: Condition, remark = ''): string {
  const aside = [kind, remark].filter(Boolean).join(', ')
  return aside ? `${name} (${aside})` : name
}

/** Unless `more` says otherwise, it is no madness, has no timer, and is kept from the players. */
export function condition(
  id: string,
  name: string,
  meaning: string,
  topic: Topic,
  more: Partial<Condition> = {},
): Condition {
  const plain = {
    kind: null,
    severity: null,
    effect: null,
    table: null,
    endsAt: null,
    secrecy: 'private',
  } as const
  return { id, name, meaning, topic, ...plain, ...more }
}
