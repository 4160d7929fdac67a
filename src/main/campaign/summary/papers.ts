import type { Severity } from '../../../shared/conditions'
import type { BoxGrid, Item } from '../../../shared/summary'
import type { Card } from '../../../shared/views'
import { count, modifier } from '../../../shared/words'
import type { CharacterIn, World } from '../../engine/world'
import type { Entry, Timeline } from '../timeline'

/** What summaries, a character's page and the CSV need from a ruleset, beyond its measures and conditions. */
export interface Papers<W extends World = World, C extends Card = Card, E extends { type: string } = never> {
  /** What its events add to a character's account. One that is left out adds only the insanity that it begins or ends. */
  account: {
    [Type in E['type']]?: (
      event: Extract<E, { type: Type }>,
      entry: Entry<W>,
      timeline: Timeline<W>,
    ) => AccountLine[]
  }
  /** What an action threatened, in a word or two: "1/1d6". Null if it was no horror of this ruleset's. */
  threat(entry: Entry<W>): ThreatSummary | null
  /** What a GM with no computer must know of someone. */
  tracker(card: C): Item[]
  /** Its part of the party's CSV, by heading. */
  columns: Record<string, (card: C) => string | number | null | undefined>
  /** Boxes to print, and to mark with a pencil. */
  grids?(card: C): BoxGrid[]
  /** How its measures moved, where "62 → 55 of 99" will not do. */
  courses?(from: CharacterIn<W>, to: CharacterIn<W>, world: W): Item[]
  /** None of its conditions leaves a scar. */
  scarless?: true
}

export interface ThreatSummary {
  text: string
  /** Stands for the horror's name if the GM gave none. Left out, the action's title does. */
  unnamed?: string
}

export type AccountLine =
  /** `by` is the action that dealt it, or else words for what did: "the slide". */
  | { type: 'harm'; unit: Unit; amount: number; by: Entry | string }
  /** Harm that is still to come, and when: "when the spell ends". */
  | { type: 'deferred'; amount: number; until: string }
  /** The insanity that the event begins, with a weight other than its severity's. */
  | { type: 'insanity'; weight: number }
  /** A turn for the worse or the better, told in the event's own sentence, or only counted if it has a `name`. */
  | { type: 'crisis'; weight: number; name?: string }
  | ({ type: 'change'; under: ChangeHeading; name: string } & Partial<Total> & Wording)

/** What harm is counted in. Points are lost, and boxes are gained. */
export interface Unit {
  one: string
  many: string
  sign: 1 | -1
}

export const SANITY_POINTS: Unit = { one: 'Sanity', many: 'Sanity', sign: -1 }

export function sanityLost(amount: number, by: Entry | string): AccountLine {
  return { type: 'harm', unit: SANITY_POINTS, amount, by }
}

export function changeLine(under: ChangeHeading, name: string, total: Partial<Total>): AccountLine {
  return { type: 'change', under, name, ...total }
}

/** "12 days of therapy (+3, 1 relapse)" */
export function sayTreatment(period: string, name: string, setback: string): (total: Total) => string {
  return ({ times, points, setbacks }) => {
    const slips = setbacks > 0 ? `, ${count(setbacks, setback)}` : ''
    return `${count(times, period)} of ${name} (${points === 0 ? 'no change' : modifier(points)}${slips})`
  }
}

/** How many points of harm a madness is worth, in choosing the worst moments. */
export const WEIGHTS: Record<Severity, number> = { temporary: 5, indefinite: 15, permanent: 100 }

export const CHANGE_HEADINGS = ['Treatment', 'Gains', 'Other changes'] as const
export type ChangeHeading = (typeof CHANGE_HEADINGS)[number]

/** Changes of one name are added up. */
export interface Total {
  times: number
  points: number
  setbacks: number
}

export interface Wording {
  /** In place of "new level ×2 (+7)". */
  say?: (total: Total) => string
  /** Below 0 it comes before the rest, and above 0 after. */
  order?: number
}
