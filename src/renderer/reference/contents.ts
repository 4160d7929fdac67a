import type { Component } from 'svelte'

/** A point on which the sources are silent or at odds, and how Wits End settles it. */
export interface Ruling {
  topic: string
  title: string
  ruling: string
  reason: string
}

/** The part of a ruleset's reference that docs/rulings.md is made from too. */
export interface Contents {
  /** Each chapter's title, in order. */
  titles: Record<string, string>
  /** Chapters that go at the very end of the book. */
  appendices?: string[]
  rulings: Ruling[]
  /** Where its rules come from. Titles stand between underscores. */
  credit: string
}

export interface Reference<Own extends Contents = Contents> extends Contents {
  /** A sentence for the opening of the chapter on forecasts. */
  forecasts?: string
  /** Each chapter's text. One under a common topic is added to that chapter. */
  texts: Record<keyof Own['titles'], Component> & Partial<Record<keyof typeof COMMON_TITLES, Component>>
}

/** The chapters that every book has. */
export const COMMON_TITLES = { 'house-rules': 'House rules', forecasts: 'Forecasts' }

/** The house rules follow the first ruleset's chapters, as they mostly change those. */
export function titlesOf(parts: readonly Contents[]): [string, string][] {
  const [houseRules, forecasts] = Object.entries(COMMON_TITLES) as [[string, string], [string, string]]
  const [first = [], ...others] = parts.map(({ titles }) => Object.entries(titles))
  const isAppendix = (topic: string): number =>
    Number(parts.some(({ appendices }) => appendices?.includes(topic)))
  return [...first, houseRules, ...others.flat(), forecasts].sort(([a], [b]) => isAppendix(a) - isAppendix(b))
}
