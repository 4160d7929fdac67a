import type { Tone } from './views'

/** All that players can be told. Nothing here is an id, a time or a count of anything they cannot see. */
export interface Scene {
  characters: (KnownCharacter & { scars: string[] })[]
  news: News | null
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
  band: Band | null
  /** Only in numbers. */
  score: { sanity: number; maximum: number } | null
  /** "Fleeing", "Calmed", and whatever the GM has revealed. */
  conditions: string[]
  gauges: KnownGauge[]
}

export interface KnownGauge {
  name: string
  state: string
  /** The level on the scale of the bands, for its look. */
  band: Band
  /** Only in numbers: the marks, out of the boxes in all five levels. */
  score: { marks: number; boxes: number; penalty: number } | null
}

/** An entry of the log as players may hear it. */
export interface News {
  /** Null until revealed. */
  cause: string | null
  /** Each `text` begins with its `name`. */
  lines: { name: string; text: string; tone: Tone }[]
}
