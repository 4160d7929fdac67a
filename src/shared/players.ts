import type { Tone } from './views'

/** All that players can be told. Nothing here is an id, a time or a count of anything they cannot see. */
export interface DisplayView {
  characters: DisplayedCharacter[]
  news: News | null
  /** What the GM has put up. */
  notice: { text: string; picture: string | null } | null
}

export type DisplayedCharacter = KnownCharacter & { scars: string[] }

/** All that one player can be told, on their phone or their slip. It keeps to the same rule. */
export interface OwnView {
  /** Null while they are hidden from their own player, or not with the party. */
  character: KnownCharacter | null
  /** Those that anyone could see, and the secrets told to them. */
  conditions: OwnCondition[]
  scars: string[]
  /** Latest first. */
  whispers: OwnWhisper[]
  news: News | null
}

export interface OwnCondition {
  name: string
  meaning: string
  /** The GM's own description, once it is told to them. */
  words: string | null
  /** A line on how to play it. */
  play: string | null
  /** The rest of the table has not been told. */
  secret: boolean
}

export interface OwnWhisper {
  /** Random, so it tells nothing. */
  id: string
  /** Empty where it is only a picture. */
  text: string
  /** The picture's hash. */
  picture: string | null
  read: boolean
}

/** From best to worst. */
export const BANDS = ['steady', 'uneasy', 'frayed', 'breaking', 'slipping', 'lost'] as const
export type Band = (typeof BANDS)[number]

export const BAND_NAMES: Record<Band, string> = {
  steady: 'Steady',
  uneasy: 'Uneasy',
  frayed: 'Frayed',
  breaking: 'Breaking',
  slipping: 'Slipping away',
  lost: 'Lost',
}

export interface KnownCharacter {
  name: string
  /** The picture's hash. */
  portrait: string | null
  measures: KnownMeasure[]
  /** "Fleeing", "Calmed", and whatever the GM has revealed. */
  conditions: string[]
  /** One of those is a madness, and so leads them. */
  mad: boolean
}

export interface KnownMeasure {
  /** "Sanity" */
  name: string
  /** What it is shown under: "Soul". Null for a character's chief score, which needs no label. */
  label: string | null
  /** "Frayed" */
  state: string
  /** Gives it its look. */
  band: Band
  /** Only in numbers. */
  figures: { value: number; maximum: number; unit?: string; penalty?: number } | null
}

/** An entry of the log as players may hear it. */
export interface News {
  /** Null until revealed. */
  cause: string | null
  /** Each `text` begins with its `name`. */
  lines: { name: string; text: string; tone: Tone }[]
}

/** Words that follow a character's name in the news. */
export interface PublicPhrase {
  text: string
  tone: Tone
}
