import { refuse } from '../../../shared/result'
import { draftOf, type Character, type World } from '../../engine/world'
import type { Campaign } from '../campaign'
import { RULEBOOK } from '../rulebook'
import type { Entry } from '../timeline'

/** A stretch of the story, with the world at either end. */
export interface Span {
  entries: readonly Entry[]
  from: World
  to: World
}

function spanOf(entries: readonly Entry[], otherwise: World): Span {
  return { entries, from: entries[0]?.before ?? otherwise, to: entries.at(-1)?.world ?? otherwise }
}

export function wholeSpan({ timeline, world }: Campaign): Span {
  return spanOf(timeline.entries, world)
}

/** What happened between a session and the one before, and in it. The next session has no `during` yet. */
export function sessionSpans(
  { timeline, world }: Campaign,
  number: number,
): { since: Span; during: Span | null } {
  if (number < 1 || number > world.session.number + 1)
    refuse('unknown-session', `This campaign has no session ${number}.`, 'number')
  const entries = timeline.session(number).filter(({ id }) => id !== 0)
  const opening = entries.findIndex((entry) => entry.world.session.number === number)
  if (opening < 0) return { since: spanOf(entries, world), during: null }
  const [leadUp, start] = splitAtStart(entries[opening] as Entry)
  return {
    since: spanOf([...entries.slice(0, opening), leadUp], world),
    during: spanOf([start, ...entries.slice(opening + 1)], world),
  }
}

/** The action that begins a session may first pass the time since the last. */
function splitAtStart(entry: Entry): [Entry, Entry] {
  const { record, before } = entry
  const place = record.events.findIndex(({ type }) => type === 'session-began')
  const events = record.events.slice(0, place)
  const world = draftOf(before)
  for (const event of events) RULEBOOK.evolve(world, event)
  const command = { type: 'advance', seconds: world.clock - before.clock } as const
  return [
    { ...entry, world, record: { ...record, command, events } },
    { ...entry, before: world, record: { ...record, events: record.events.slice(place) } },
  ]
}

export interface Sighting {
  character: Character
  world: World
}

/** The character at the first or last moment of a span when they were as `wanted`. */
export function sight(
  { entries, from }: Span,
  who: string,
  end: 'first' | 'last',
  wanted: (character: Character) => boolean,
): Sighting | undefined {
  const place = (entries.at(-1)?.world ?? from).party.findIndex(({ id }) => id === who)
  for (let step = 0; step <= entries.length; step++) {
    const world = entries[end === 'first' ? step - 1 : entries.length - 1 - step]?.world ?? from
    const character = world.party[place]
    if (character && wanted(character)) return { character, world }
  }
  return undefined
}
