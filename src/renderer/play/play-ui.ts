import type { Component, ComponentProps } from 'svelte'
import type { CommandInput } from '../../shared/commands'
import type { ConditionView } from '../../shared/conditions'
import type { HorrorCommand } from '../../shared/horror'
import type { Card, EntryView } from '../../shared/views'
import type { Action } from '../state/action'
import type NumberField from '../ui/NumberField.svelte'

/** What a ruleset adds to the play screen. `C` is a card as that ruleset sees it. */
export interface PlayUi<C extends Card = Card> {
  /** Whether the character plays by it. */
  plays(card: C): boolean
  /** Its part of a card. It is `alone` if no other ruleset plays the character. */
  CardPart: Component<{ card: C; alone: boolean }>
  /** A word for a danger that cannot wait: "sliding". */
  alarm?(card: C): string | null
  /** The button that answers its alarm, on a one-line card. */
  AlarmButton?: Component<{ card: C }>
  checkBar: CheckBarUi
  sheet: SheetUi<C>
  actions: Action<C>[]
  /** The buttons beside a condition on a card. It is shown every ruleset's, and passes over the others'. */
  ConditionTools?: Component<{ card: C; condition: ConditionView }>
  /** What a click on a condition's time left does, if anything. */
  conditionEditor?(card: C, condition: ConditionView): (() => unknown) | undefined
  /** The buttons that it adds to an entry in the log. */
  EntryTools?: Component<{ entry: EntryView }>
  /** Lines to try in the command bar, with their meanings, and the name of a horror that it could run. */
  examples: { placeholder: string; lines: [line: string, meaning: string][]; horror: string }
}

/** What follows once a command has been played, given its entry's id. */
export type Played = (entry: number) => Promise<unknown>

export interface CheckBarUi {
  /** Its name, in a campaign with several. */
  label: string
  Bar: Component
  /**
   * Takes up one of its horrors that was played from elsewhere, so that the keys and the cards repeat that one.
   * A bar that has to finish the horror itself then calls `played`.
   */
  hold(command: HorrorCommand, played?: Played): void
  /** What repeating a roll is called, where that is not the horror's own description. */
  repeats?: string
}

interface SheetUi<C> {
  /** What a new character needs, in a campaign with no other ruleset. */
  hint: string
  fields: SheetField<C>[]
  lists?: SheetList[]
}

/** A list that is typed on one line for a new character. Afterwards the ruleset has its own form for it. */
export interface SheetList {
  path: string
  label: string
  placeholder: string
  hint: string
  parse(text: string): unknown[]
}

type NumberProps = ComponentProps<typeof NumberField>

export type SheetValue = number | string | boolean

export interface SheetField<C = Card> {
  /** Its place in a new character: `level`, or nested with a dot. */
  path: string
  label: string
  /** Nobody plays by the ruleset without it. */
  needed?: true
  /** A stand-in starts with that of the character they replace. */
  inherited?: true
  /** Left out, it holds a number. */
  holds?: 'text' | 'mark'
  /** In place of a plain number field. */
  Field?: Component<NumberProps, object, 'value'>
  props?(editing: boolean): Partial<NumberProps>
  read(card: C): SheetValue | undefined
  /** Null is an emptied field. */
  change(who: string, value: SheetValue | null): CommandInput
}

/** Every card has every ruleset's fields, so a ruleset may be handed any of them as its own. */
export function definePlay<C extends Card>(play: PlayUi<C>): PlayUi {
  return play as unknown as PlayUi
}
