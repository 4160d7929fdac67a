import type { Condition } from '../../shared/conditions'
import type { z } from 'zod'
import { id } from '../../shared/fields'
import type { Tone, Topic } from '../../shared/views'
import type { CharacterIn, Draft, World } from './world'

/** One outcome, at game time `at`. These are what the journal stores: change one only with a migration. */
export interface GameEvent {
  type: string
  at: number
  /** The character whom it concerns, if any. */
  who?: string
}

export type CharacterEvent = GameEvent & { who: string }

export const isCharacterEvent = (event: GameEvent): event is CharacterEvent => event.who !== undefined

/** Words that follow a character's name. */
export interface Phrase {
  text: string
  tone: Tone
  topic: Topic | null
}

export function phrase(text: string, tone: Tone = 'plain', topic: Topic | null = null): Phrase {
  return { text, tone, topic }
}

export interface ConditionChange {
  change: 'began' | 'altered' | 'ended'
  condition: Condition
  beganAt: number
  /** What ended it, unless that was time: "a spell". */
  by?: string
}

/** Whom an event is being told to. */
export interface Audience<W extends World = World> {
  detail: 'words' | 'numbers'
  /** Its character before the action, and the world after it. */
  before: CharacterIn<W>
  world: W
  shows(condition: Condition): boolean
}

/** What players may hear of an event. These words share nothing with the GM's, which hold secrets. */
export interface PlayersRule<W extends World, E> {
  /** The dice, told only where players see numbers. */
  roll?(event: E, world: W): Phrase | null
  /** What anyone in the room would see. */
  sign?(event: E, audience: Audience<W>): Phrase | null
}

interface Meaning<W extends World, E> {
  /** Null if players never hear of it. */
  players: PlayersRule<W, E> | null
  /** A kind of search that finds its action, whatever the command was. */
  kind?(event: E): string | null
  /** The condition that it begins, changes or ends. One that ends leaves a scar. */
  condition?(event: E, world: W): ConditionChange | null
  /** Conditions that its sentence names, and that it leaves as they are. */
  mentions?(event: E): Condition[]
  /** The points of a loss that the GM may halve or set. */
  loss?(event: E): number | null
}

/** All that there is to know of one type of event. */
export interface EventRule<W extends World = World, E = GameEvent> extends Meaning<W, E> {
  shape: z.ZodRawShape
  /** Never set: it carries the event's type. */
  fields?: E
  /** Runs no rule, so that a later change to a rule cannot rewrite history. */
  apply(world: Draft<W>, event: E): void
  /** For the GM. `world` is the one after the action. */
  say(event: E, world: W, before?: W): Phrase | null
}

interface CharacterEventRule<W extends World, E> extends Meaning<W, E> {
  /** The fields that change. Null for an event that only tells what happened. */
  apply: ((character: CharacterIn<W>, event: E) => Partial<CharacterIn<W>>) | null
  /** Null for an event that another one tells. */
  say: EventRule<W, E>['say'] | null
}

interface WorldEventRule<W extends World, E> {
  apply: ((world: W, event: E) => Partial<W>) | null
  /** A whole sentence for the GM. Players hear nothing of these. */
  say: ((event: E, world: W) => string | null) | null
}

type Fields<Shape extends z.ZodRawShape> = ([keyof Shape] extends [never]
  ? unknown
  : z.output<z.ZodObject<Shape>>) & { at: number }
type Personal<Shape extends z.ZodRawShape> = Fields<Shape> & { who: string }

interface EventDeclarers<W extends World> {
  characterEvent<Shape extends z.ZodRawShape>(
    shape: Shape,
    rule: CharacterEventRule<W, NoInfer<Personal<Shape>>>,
  ): EventRule<W, Personal<Shape>>
  worldEvent<Shape extends z.ZodRawShape>(
    shape: Shape,
    rule: WorldEventRule<W, NoInfer<Fields<Shape>>>,
  ): EventRule<W, Fields<Shape>>
}

/** The two ways to declare an event, for a ruleset's own view of the world. */
export function eventDeclarers<W extends World>(): EventDeclarers<W> {
  return {
    characterEvent: (shape, { apply, say, ...meaning }) => ({
      ...meaning,
      shape: { who: id, ...shape },
      say: say ?? (() => null),
      apply({ party }, event) {
        const place = party.findIndex(({ id }) => id === event.who)
        const character = party[place]
        if (!character) throw new Error('An event concerns a character who is not in the campaign.')
        if (apply) party[place] = { ...character, ...apply(character, event) }
      },
    }),
    worldEvent: (shape, { apply, say }) => ({
      shape,
      players: null,
      apply: (world, event) => void Object.assign(world, apply?.(world, event)),
      say(event, world) {
        const sentence = say?.(event, world)
        return sentence ? phrase(sentence) : null
      },
    }),
  }
}

/** The events that a table of rules declares. */
export type EventIn<Table extends Record<string, { fields?: unknown }>> = {
  [Type in keyof Table]: { type: Type } & NonNullable<Table[Type]['fields']>
}[keyof Table]

export interface EventReaders<E extends GameEvent> {
  eventsOf<Type extends E['type']>(events: readonly GameEvent[], type: Type): Extract<E, { type: Type }>[]
  ownEvents(events: readonly GameEvent[]): E[]
  isOwn(event: GameEvent): event is E
}

/** Typed ways to pick a table's events out of an action's. */
export function eventReaders<E extends GameEvent>(table: object): EventReaders<E> {
  const isOwn = (event: GameEvent): event is E => Object.hasOwn(table, event.type)
  return {
    eventsOf: (events, type) => events.filter((event) => event.type === type) as never,
    ownEvents: (events) => events.filter(isOwn),
    isOwn,
  }
}

export function eventsAbout<E extends GameEvent>(events: readonly E[], who: string): (E & { who: string })[] {
  return events.filter((event): event is E & { who: string } => event.who === who)
}
