import type { Tone } from './views'

/** All that players can be told. Nothing here is an id, a time or a count of anything they cannot see. */
export interface DisplayView {
  characters: DisplayedCharacter[]
  news: News | null
}

export type DisplayedCharacter = KnownCharacter & { scars: string[] }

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
