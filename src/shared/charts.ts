/** What a chart marks on a line. */
export const MARKS = {
  temporary: 'Temporary insanity',
  indefinite: 'Indefinite insanity',
  disorder: 'New disorder',
  permanent: 'Permanent insanity',
  form: 'Form of insanity',
  final: 'Final state',
}
export type ChartMark = keyof typeof MARKS

/** How far back a chart goes. */
export const RANGES = { recent: 'Recent play', session: 'Latest session', all: 'All sessions' }
export type Range = keyof typeof RANGES

/** `x` counts the actions that moved a line, so a check takes as much room as a month of downtime. */
export interface Point {
  x: number
  y: number
  /** The entry that tells what happened. */
  entry?: number
  marks?: ChartMark[]
}

export interface Series {
  who: string
  name: string
  /** Picks the line's colour and dashes. */
  look: number
  points: Point[]
  /** Empty for a measure with bands. */
  maximum: Point[]
}

export interface Plot {
  /** "Sanity" */
  name: string
  /** The chart in words, for those who cannot see it. */
  description: string
  steps: number
  sessions: { x: number; number: number }[]
  /** States from best to worst: the nth is the band of `y` from n to n + 1. Empty for points. */
  bands: string[]
  series: Series[]
}

export interface History {
  measures: { id: string; name: string }[]
  /** Null when there is nothing to measure. */
  shown: { measure: string; plot: Plot; beside?: Plot } | null
}
