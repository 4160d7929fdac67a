import type { Rulebook } from '../engine/rulebook'
import { draftOf, type World } from '../engine/world'
import type { ActionRecord } from './records'

/** An action that stands, with the world on either side of it. */
export interface Entry<W extends World = World> {
  /** The `seq` and real time of the action as first made: an amendment keeps both. */
  id: number
  at: number
  record: ActionRecord
  before: W
  world: W
  /** What undoing this amendment brings back. */
  amends: Entry<W> | null
  /** The entries just before it, as they were and as it had them played again. */
  replay?: { former: Entry<W>[]; again: Entry<W>[] }
}

/** Entries by some key, oldest first. Entries come and go only at the end. */
class Index<W extends World> {
  private readonly lists = new Map<string, Entry<W>[]>()

  of(key: string): readonly Entry<W>[] {
    return this.lists.get(key) ?? []
  }

  add(key: string, entry: Entry<W>): void {
    const list = this.lists.get(key)
    if (!list) this.lists.set(key, [entry])
    else if (list[list.length - 1] !== entry) list.push(entry)
  }

  drop(entry: Entry<W>): void {
    for (const list of this.lists.values()) if (list.at(-1) === entry) list.pop()
  }
}

/** The actions that stand, oldest first. Every entry keeps its world, so undo costs the same at any length. */
export class Timeline<W extends World = World> {
  readonly byCharacter = new Index<W>()
  readonly byCommand = new Index<W>()
  /** By character, the entries in which a condition ended. */
  readonly scarring = new Index<W>()
  private readonly standing: Entry<W>[] = []
  private undone: Entry<W>[] = []

  constructor(readonly rulebook: Rulebook) {}

  get entries(): readonly Entry<W>[] {
    return this.standing
  }

  get latest(): Entry<W> | undefined {
    return this.standing.at(-1)
  }

  get world(): W {
    return this.latest?.world ?? (this.rulebook.emptyWorld as W)
  }

  /** The first entry founds the campaign, and undo stops there. */
  get undoable(): Entry<W> | undefined {
    return this.standing.length > 1 ? this.latest : undefined
  }

  get redoable(): Entry<W> | undefined {
    return this.undone.at(-1)
  }

  /** How many entries come before the first for which `reached` holds. Ids, sessions and the clock only ever rise. */
  countBefore(reached: (entry: Entry<W>) => boolean): number {
    let [low, high] = [0, this.standing.length]
    while (low < high) {
      const middle = (low + high) >>> 1
      if (reached(this.standing[middle] as Entry<W>)) high = middle
      else low = middle + 1
    }
    return low
  }

  find(id: number): Entry<W> | undefined {
    const entry = this.standing[this.countBefore((entry) => entry.id >= id)]
    return entry?.id === id ? entry : undefined
  }

  /** The entry that made an id: see `Turn.newId`. */
  madeIn(id: string): Entry<W> | undefined {
    return this.find(entryIn(id))
  }

  /** A session's entries, led by those made between it and the session before. */
  session(number: number): Entry<W>[] {
    const first = this.countBefore(({ record }) => record.session >= number)
    return this.standing.slice(
      first,
      this.countBefore(({ record }) => record.session > number),
    )
  }

  record(record: ActionRecord): Entry<W> {
    const amends = record.supersedes === undefined ? null : this.undoable
    if (amends === undefined || amends?.id !== record.supersedes)
      throw new Error('An amendment is not of the latest action.')
    const replay = this.replayIn(record, amends)
    const before = replay ? (replay.again.at(-1)?.world ?? replay.former[0]?.before) : amends?.before
    const id = amends?.id ?? record.seq
    const entry = this.applied({ id, at: amends?.at ?? record.at, amends }, record, before ?? this.world)
    if (this.undone.length > 0) this.undone = []
    return this.stand(replay ? { ...entry, replay } : entry)
  }

  private replayIn({ replay, seq, at }: ActionRecord, amends: Entry<W> | null): Entry<W>['replay'] {
    if (!replay) return undefined
    const former = this.standing.slice(
      this.countBefore(({ id }) => id >= replay.from),
      -1,
    )
    const again: Entry<W>[] = []
    for (const { id, ...outcome } of replay.outcomes) {
      const [old, last] = [former.find((entry) => entry.id === id), again.at(-1)]
      if (!old || !amends || id <= (last?.id ?? 0)) throw new Error('A replay is not of the latest actions.')
      const before = last?.world ?? (former[0] as Entry<W>).before
      again.push(
        this.applied({ id, at: old.at, amends: null }, { seq, at, type: 'action', ...outcome }, before),
      )
    }
    return { former, again }
  }

  undo(): Entry<W> {
    const entry = this.undoable
    if (!entry) throw new Error('An undo has nothing to undo.')
    this.undone.push(entry)
    this.pop(entry)
    if (entry.replay) this.swap(entry.replay.again, entry.replay.former)
    if (entry.amends) this.push(entry.amends)
    return entry
  }

  redo(): Entry<W> {
    const entry = this.undone.pop()
    if (!entry) throw new Error('A redo has nothing to redo.')
    return this.stand(entry)
  }

  private applied(
    { id, at, amends }: Pick<Entry<W>, 'id' | 'at' | 'amends'>,
    record: ActionRecord,
    before: W,
  ): Entry<W> {
    const world = draftOf(before)
    for (const event of record.events) this.rulebook.evolve(world, event)
    return { id, at, record, before, world, amends }
  }

  private stand(entry: Entry<W>): Entry<W> {
    if (entry.amends) this.pop(entry.amends)
    if (entry.replay) this.swap(entry.replay.former, entry.replay.again)
    this.push(entry)
    return entry
  }

  private swap(latest: Entry<W>[], others: Entry<W>[]): void {
    for (const entry of latestFirst(latest)) this.pop(entry)
    for (const entry of others) this.push(entry)
  }

  private push(entry: Entry<W>): void {
    this.standing.push(entry)
    this.byCommand.add(entry.record.command.type, entry)
    for (const event of entry.record.events) {
      if (event.who === undefined) continue
      this.byCharacter.add(event.who, entry)
      if (this.rulebook.conditionIn(event, entry.world)?.change === 'ended')
        this.scarring.add(event.who, entry)
    }
  }

  private pop(entry: Entry<W>): void {
    this.standing.pop()
    for (const index of [this.byCharacter, this.byCommand, this.scarring]) index.drop(entry)
  }
}

export function* latestFirst<T>(items: readonly T[]): Generator<T> {
  for (let place = items.length - 1; place >= 0; place--) yield items[place] as T
}

/** One page of a lazy sequence, which is read no further than that. */
export function page<T>(items: Iterable<T>, offset: number, limit: number): T[] {
  const taken: T[] = []
  let seen = 0
  for (const item of items) if (seen++ >= offset && taken.push(item) >= limit) break
  return taken
}

/** Every id that play makes begins with the id of its entry. */
export const entryIn = (id: string): number => parseInt(id)
