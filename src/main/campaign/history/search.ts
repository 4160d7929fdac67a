import type { Findings } from '../../../shared/archive'
import { causeOf, type CommandType } from '../../../shared/commands'
import { effectOf } from '../../../shared/roll-tables'
import { INSANITIES, nameOf } from '../../../shared/rulesets/d20/insanity'
import type { EntryView } from '../../../shared/views'
import type { GameEvent } from '../../engine/events'
import { requireCharacter, type World } from '../../engine/world'
import type { Campaign } from '../campaign'
import { RULEBOOK } from '../rulebook'
import type { Entry } from '../timeline'
import { titleOf } from '../titles'
import { entryView } from '../views/entry'
import { holdsAll, searchable, wordsOf } from './matching'

export interface Search {
  text: string
  who?: string
  kind?: string
  session?: number
  before?: number
  limit: number
}

const EVENTS_A_SLICE = 2000

const KIND_OF_COMMAND: Record<CommandType, string> = {
  check: 'checks',
  impose: 'insanity',
  alter: 'insanity',
  'end-insanity': 'insanity',
  care: 'recovery',
  downtime: 'recovery',
  level: 'recovery',
  award: 'recovery',
  cast: 'spells',
  'finish-quest': 'spells',
  gauge: 'gauges',
  'remove-gauge': 'gauges',
  'define-gauge': 'gauges',
  'remove-gauge-kind': 'gauges',
  oppose: 'gauges',
  mark: 'gauges',
  'gauge-form': 'gauges',
  'final-state': 'gauges',
  advance: 'time',
  'start-session': 'time',
  'end-session': 'time',
  join: 'records',
  edit: 'records',
  presence: 'records',
  'house-rules': 'records',
  scores: 'records',
  correct: 'records',
  'reset-habituation': 'records',
}

/** An action is also of the kind of what it brought about. */
function kindOfEvent(event: GameEvent): string | null {
  switch (event.type) {
    case 'insanity-began':
    case 'insanity-ended':
    case 'slide-began':
    case 'gauge-form-set':
    case 'final-state-set':
      return 'insanity'
    case 'marked':
      return event.change < 0 ? 'recovery' : null
    case 'sanity-changed':
      return event.change > 0 && event.by !== 'gm' ? 'recovery' : null
    default:
      return null
  }
}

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
      ...events.flatMap(cardNames),
    ].map(({ who, text }) => ({
      who,
      text: searchable(text),
    }))
    told.set(entry, lines)
  }
  return linesFor(who, lines).map(({ text }) => text)
}

/** The log says "turns paranoid" where the card says "Paranoia". */
function cardNames(event: GameEvent): { who: string; text: string }[] {
  switch (event.type) {
    case 'insanity-began':
    case 'insanity-altered':
    case 'insanity-ended':
      return [{ who: event.who, text: `${nameOf(event.insanity)} ${INSANITIES[event.insanity.kind].name}` }]
    case 'gauge-form-set':
      return event.form ? [{ who: event.who, text: effectOf(event.form.effect).name }] : []
    default:
      return []
  }
}

/** The log calls characters and gauges what they were called at the time. This gives what they are called now. */
function namesToday({ party, gaugeKinds }: World): (event: GameEvent) => string[] {
  const names = new Map([...party, ...gaugeKinds].map(({ id, name }) => [id, searchable(name)]))
  return (event) =>
    'who' in event ? [event.who, 'kind' in event ? event.kind : ''].map((id) => names.get(id) ?? '') : []
}

function linesFor<Line extends { who: string | null }>(who: string | undefined, lines: Line[]): Line[] {
  return who === undefined ? lines : lines.filter((line) => line.who === null || line.who === who)
}

function matcher({ annotations, world }: Campaign, { text, who, kind }: Search): (entry: Entry) => boolean {
  const words = wordsOf(text)
  const namesIn = namesToday(world)
  const concerns = (event: GameEvent): boolean => who === undefined || ('who' in event && event.who === who)
  return (entry) => {
    const { command, events } = entry.record
    const { notes = '' } = annotations.on('entry', entry.id)
    const ofKind =
      kind === undefined ||
      kind === KIND_OF_COMMAND[command.type] ||
      (kind === 'noted' && notes !== '') ||
      events.some((event) => kindOfEvent(event) === kind && concerns(event))
    if (!ofKind || (who !== undefined && !events.some(concerns))) return false
    if (words.length === 0) return true
    return holdsAll(
      [searchable(notes), ...textsOf(entry, who), ...events.filter(concerns).flatMap(namesIn)],
      words,
    )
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
