import { capital } from '../../../shared/words'
import type { CharacterEvent, EventOf, SanitySource } from '../../engine/events'
import { causeOf } from '../telling/titles'
import type { Entry, Timeline } from '../timeline'
import { claimsOn } from '../../rulesets/d20/past-losses'

/** What one cause did to one character in one action. */
export interface Blow {
  entry: Entry
  who: string
  at: number
  /** The action that dealt it, which is an earlier one if mind blank held it. Null for a fall that nothing dealt. */
  dealer: Entry | null
  /** Empty where the GM named none. */
  cause: string
  points: number
  /** Marks on the gauge that the action names. */
  boxes: number
  /** The points and boxes, and more for what they led to. */
  weight: number
}

export const FALLS: Partial<Record<SanitySource, string>> = { slide: 'the slide', maximum: 'a lower maximum' }

/** A run of points from one cause, as in a slide, is one blow. */
function blowBy(
  blows: Blow[],
  { who, at }: CharacterEvent,
  entry: Entry,
  dealer: Entry | null,
  cause = dealer ? causeOf(dealer.record.command) : '',
): Blow {
  const last = blows.at(-1)
  if (last?.entry === entry && last.dealer === dealer && last.cause === cause) return last
  const blow = { entry, who, at, dealer, cause, points: 0, boxes: 0, weight: 0 }
  blows.push(blow)
  return blow
}

function add(blow: Blow, measure: 'points' | 'boxes', amount: number): void {
  blow[measure] += amount
  blow.weight += amount
}

export function lose(
  blows: Blow[],
  event: EventOf<'sanity-changed'>,
  entry: Entry,
  timeline: Timeline,
): void {
  const fall = FALLS[event.by]
  if (fall) add(blowBy(blows, event, entry, null, capital(fall)), 'points', -event.change)
  for (const claim of claimsOn(timeline, entry, event))
    add(blowBy(blows, event, entry, claim.entry), 'points', claim.points)
}

export function mark(blows: Blow[], event: EventOf<'marked'>, entry: Entry): void {
  add(blowBy(blows, event, entry, entry), 'boxes', event.change)
}

/** Lays what followed on the blow that brought it, and gives that blow. */
export function worsen(blows: Blow[], event: CharacterEvent, entry: Entry, weight: number): Blow {
  const last = blows.at(-1)
  const blow = last?.entry === entry ? last : blowBy(blows, event, entry, entry)
  blow.weight += weight
  return blow
}
