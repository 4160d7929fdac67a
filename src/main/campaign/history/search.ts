import type { Findings } from '../../../shared/archive'
import { causeOf } from '../../../shared/commands'
import type { EntryView } from '../../../shared/views'
import type { GameEvent } from '../../engine/events'
import { castOf, requireCharacter, type World } from '../../engine/world'
import { RULESETS } from '../../rulesets'
import type { Campaign } from '../campaign'
import { RULEBOOK } from '../rulebook'
import type { Entry } from '../timeline'
import { titleOf } from '../titles'
import { entryView } from '../views/entry'
import { conditionChangedBy } from '../wording'
import { matchesAll, searchable, wordsOf } from './matching'

export interface Search {
  text: string
  who?: string
  kind?: string
  session?: number
  before?: number
  limit: number
}

const EVENTS_A_SLICE = 2000

/** What an entry says never changes, so it is told and made searchable once. */
const told = new WeakMap<Entry, { who: string | null; text: string }[]>()

function textsOf(entry: Entry, who: string | undefined): string[] {
  let lines = told.get(entry)
  if (!lines) {
    const heading = { who: null, text: `${titleOf(entry)} ${causeOf(entry.record.command)}` }
    const { events } = entry.record
    lines = [
      heading,
      ...RULEBOOK.sentences(events, entry.world, entry.before),
      ...events.flatMap((event) => cardNames(event, entry.world)),
    ].map(({ who, text }) => ({
      who,
      text: searchable(text),
    }))
    told.set(entry, lines)
  }
  return linesFor(who, lines).map(({ text }) => text)
}

/** The log says "turns paranoid" where the card says "Paranoia". */
function cardNames(event: GameEvent, world: World): { who: string | null; text: string }[] {
  const condition = RULEBOOK.conditionIn(event, world)?.condition
  return condition ? [{ who: event.who ?? null, text: `${condition.name} ${condition.kind ?? ''}` }] : []
}

/** The log calls people and things what they were called at the time. This gives what they are called now. */
function namesToday(world: World): (event: GameEvent) => string[] {
  const people = new Map(castOf(world).map(({ id, name }) => [id, searchable(name)]))
  return (event) => {
    const names = [people.get(event.who ?? '') ?? '']
    for (const ruleset of RULESETS) {
      const name = ruleset.namedIn?.(event, world)
      if (name) names.push(searchable(name))
    }
    return names
  }
}

function linesFor<Line extends { who: string | null }>(who: string | undefined, lines: Line[]): Line[] {
  return who === undefined ? lines : lines.filter((line) => line.who === null || line.who === who)
}

function matcher(campaign: Campaign, { text, who, kind }: Search): (entry: Entry) => boolean {
  const { annotations, world } = campaign
  const worded = annotations.all('wording').length > 0
  const ownWords = (event: GameEvent, entry: Entry): string[] => {
    const condition = worded && conditionChangedBy(campaign, event, entry.world)?.condition
    return condition ? [condition.name, condition.words].map(searchable) : []
  }
  const words = wordsOf(text)
  const namesIn = namesToday(world)
  const concerns = (event: GameEvent): boolean => who === undefined || event.who === who
  return (entry) => {
    const { command, events } = entry.record
    const { notes = '' } = annotations.on('entry', entry.id)
    const ofKind =
      kind === undefined ||
      kind === RULEBOOK.command(command).kind ||
      (kind === 'noted' && notes !== '') ||
      events.some((event) => RULEBOOK.event(event).kind?.(event) === kind && concerns(event))
    if (!ofKind || (who !== undefined && !events.some(concerns))) return false
    if (words.length === 0) return true
    const texts = textsOf(entry, who)
    if (notes) texts.push(searchable(notes))
    for (const event of events) if (concerns(event)) texts.push(...namesIn(event), ...ownWords(event, entry))
    return matchesAll(texts, words)
  }
}

/** Narrowed to a character, an entry is searched and shown without the others' lines. */
export function search(campaign: Campaign, asked: Search): Findings {
  const { timeline, world } = campaign
  const { who, session, before = Infinity, limit } = asked
  if (who !== undefined) requireCharacter(world, who)
  const first = timeline.countBefore(({ record }) => record.session >= (session ?? 0))
  const end = timeline.countBefore(({ record }) => record.session > (session ?? Infinity))
  const matches = matcher(campaign, asked)
  const entries: EntryView[] = []

  let place = Math.min(
    end,
    timeline.countBefore(({ id }) => id >= before),
  )
  let next = before
  for (let read = 0; place > first && read < EVENTS_A_SLICE && entries.length < limit;) {
    const entry = timeline.entries[--place] as Entry
    read += 1 + entry.record.events.length
    next = entry.id
    if (!matches(entry)) continue
    const view = entryView(campaign, entry)
    entries.push({ ...view, lines: linesFor(who, view.lines) })
  }
  return place > first
    ? { entries, next, progress: (end - place) / (end - first) }
    : { entries, next: null, progress: 1 }
}
