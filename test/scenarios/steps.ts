import type { CommandInput } from '../../src/shared/commands'
import type { KnownRoll } from '../../src/shared/rolls'
import type { Card } from '../../src/shared/views'
import type { TestApp } from '../support/service'

export interface Game {
  app: TestApp
  /** A character's id in the campaign, from their id in the scenario. */
  id(name: string): string
  /** Plays a command, with the step's choices and any more that are `known`. */
  act(command: CommandInput, known?: KnownRoll[]): ReturnType<TestApp['act']>
}

/** It is given the step's own fields, with `who` as a list of ids, and gives any results that may be expected. */
export type Step = (fields: any, game: Game) => Promise<object>

/** What `test/rulesets/<id>/steps.ts` exports as its default. */
export interface ScenarioSteps {
  /** What its stored roll names and house rules begin with. Scenarios leave it off. */
  prefix: string
  /** Its fields of a new character, from those in the scenario. */
  character?(fields: any): object
  steps: Record<string, Step>
  /** A player's choice, as the roll that records it. */
  answer?(name: string, choice: any, card: Card): Pick<KnownRoll, 'dice' | 'value'>
  /** What may be expected of a character. */
  observe(card: Card): object
}

/** A step that is one command. */
export const plays =
  (command: (fields: any, game: Game) => CommandInput): Step =>
  (fields, game) =>
    game.act(command(fields, game))
