import { z } from 'zod'
import type { CommandInput } from '../commands'
import { id, text } from '../fields'
import { LIMITS } from '../limits'
import type { Slot } from '../plans'
import { takes } from './request'

export interface Playable {
  command: CommandInput
  /** The planned horror that it runs. */
  slot?: Slot
}

/** A command ready to play, a whisper, or a line to type in place of an ambiguous one. */
export type Choice = { label: string; detail: string } & (
  Playable | { whisper: { who: string[]; text: string } } | { retype: string }
)

export interface Reading {
  choices: Choice[]
  /** Set when Enter must not pick among the choices by itself. */
  question: string | null
  /** The choices rest on a word that was cut short, so an action of that name comes first. */
  tentative: boolean
  /** Why there is no choice. */
  problem: string | null
  /** What Tab would add. */
  completion: string
  /** Ways to part the line into names and other words, for the window to match against its own actions. */
  subjects: { who: string[]; words: string }[]
}

export const barRequests = {
  /** `chosen` is whom a line that names nobody is for. */
  'bar.read': takes(
    z.object({ line: text('A command', 400), chosen: z.array(id).max(LIMITS.characters) }),
  ).answers<Reading>(),
}
