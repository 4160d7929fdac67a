import type { Annotation } from '../../shared/annotations'
import type { Digest } from '../../shared/api/campaigns'
import type { Calendar } from '../../shared/calendar'
import { inStory } from '../../shared/party'
import { refuse } from '../../shared/result'
import type { RulesetId } from '../../shared/rulesets'
import { findCharacter, type World } from '../engine/world'
import { Annotations } from './annotations'
import type { ActionRecord, JournalRecord } from './records'
import { requireNoRivals } from './rivals'
import { RULEBOOK } from './rulebook'
import { Timeline, type Entry } from './timeline'

/** How far back the log on screen is told again. */
const RETOLD = 100

/** A journal, played into state. Every change is a record, which is written before it takes effect. */
export class Campaign<W extends World = World> {
  readonly rulebook = RULEBOOK
  readonly timeline = new Timeline<W>(RULEBOOK)
  readonly annotations = new Annotations()
  /** How many records there are, and so the `seq` of the next. */
  revision = 0
  /** The ids of the entries that the last record made, unmade or annotated. */
  touched: number[] = []
  private readonly listeners: (() => void)[] = []

  constructor(
    records: Iterable<JournalRecord>,
    private readonly write: (record: JournalRecord) => void,
  ) {
    for (const record of records) this.apply(record)
  }

  get world(): W {
    return this.timeline.world
  }

  get name(): string {
    return this.annotations.campaign.name
  }

  /** The rulesets that the GM has chosen for it. */
  get rulesets(): RulesetId[] {
    return this.annotations.campaign.rulesets
  }

  get calendar(): Calendar | null {
    return this.annotations.campaign.calendar
  }

  onChange(listener: () => void): void {
    this.listeners.push(listener)
  }

  record(action: Omit<ActionRecord, 'seq' | 'type'>): Entry {
    this.append({ seq: this.revision, type: 'action', ...action })
    return this.timeline.latest as Entry
  }

  undo(at: number): Entry {
    const entry = this.timeline.undoable ?? refuse('nothing-to-undo', 'There is nothing to undo.')
    requireNoRivals(this.rulesets, entry.before)
    this.append({ ...this.stamp(at), type: 'undo' })
    return entry
  }

  redo(at: number): Entry {
    const entry = this.timeline.redoable ?? refuse('nothing-to-redo', 'There is nothing to redo.')
    requireNoRivals(this.rulesets, entry.world)
    this.append({ ...this.stamp(at), type: 'redo' })
    return entry
  }

  annotate(annotation: Annotation, at: number): void {
    if (!this.holds(annotation)) refuse('unknown-id', `This campaign has no such ${annotation.about}.`, 'id')
    if (annotation.about === 'campaign' && annotation.rulesets)
      requireNoRivals(annotation.rulesets, this.world)
    this.append({ ...this.stamp(at), type: 'annotation', annotation })
  }

  digest(): Digest {
    const { name, rulesets, calendar } = this
    const { party, session } = this.world
    const names = party.filter(inStory).map(({ name }) => name)
    return {
      name,
      rulesets,
      party: names,
      sessions: session.number,
      lastPlayed: this.timeline.latest?.at ?? 0,
      ...(calendar && { calendar }),
    }
  }

  /** The hashes of the pictures in use: portraits, whispers' and the display's. */
  portraits(): string[] {
    const hashes = [
      ...this.annotations.all('character').map(({ portrait }) => portrait),
      ...this.annotations.all('whisper').map(({ sent }) => sent?.picture),
      this.annotations.campaign.notice?.picture,
    ]
    return [...new Set(hashes.flatMap((hash) => hash ?? []))]
  }

  private holds(annotation: Annotation): boolean {
    switch (annotation.about) {
      case 'character':
        return findCharacter(this.world, annotation.id) !== undefined
      case 'session':
        return annotation.id >= 1 && annotation.id <= this.world.session.number + 1
      case 'whisper':
        return (annotation.sent ?? this.annotations.on('whisper', annotation.id).sent) !== undefined
      case 'entry':
        return this.timeline.find(annotation.id) !== undefined
      case 'insanity':
      case 'scar': {
        const entry = this.timeline.madeIn(annotation.id)
        return !!entry?.record.events.some(
          (event) => RULEBOOK.conditionIn(event, entry.world)?.condition.id === annotation.id,
        )
      }
      default:
        return true
    }
  }

  /** The entries whose words an annotation changes. A condition is told of where it began, and perhaps since. */
  private retoldBy(annotation: Annotation): number[] {
    if (annotation.about === 'entry') return [annotation.id]
    if (annotation.about !== 'wording') return []
    const mentions = ({ record, world }: Entry): boolean =>
      record.events.some((event) => {
        const id = RULEBOOK.conditionIn(event, world)?.condition.id
        return id !== undefined && annotation.id.startsWith(id)
      })
    const recent = this.timeline.entries.slice(-RETOLD).filter(mentions)
    return [...new Set([this.timeline.madeIn(annotation.id) ?? [], recent].flat())].map(({ id }) => id)
  }

  private stamp(at: number): Pick<JournalRecord, 'seq' | 'at' | 'clock' | 'session'> {
    return {
      seq: this.revision,
      at,
      clock: this.world.clock,
      session: this.timeline.latest?.record.session ?? 1,
    }
  }

  private append(record: JournalRecord): void {
    this.write(record)
    this.apply(record)
    for (const listener of this.listeners) listener()
  }

  /** Takes in a record that is already written. */
  apply(record: JournalRecord): void {
    if (record.seq !== this.revision)
      throw new Error(`Record ${record.seq} stands where record ${this.revision} should.`)
    if (record.type === 'annotation') {
      this.annotations.write(record.annotation)
      this.touched = this.retoldBy(record.annotation)
    } else {
      const entry = record.type === 'action' ? this.timeline.record(record) : this.timeline[record.type]()
      this.touched = [...(entry.replay?.former ?? []), entry].map(({ id }) => id)
    }
    this.revision++
  }
}
