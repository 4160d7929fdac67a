import { z } from 'zod'
import { LIMITS } from './limits'
import { DAY } from './time'
import { signed } from './words'

/** A whole number whose refusal names the field and its range. */
export function whole(label: string, least: number, most: number): z.ZodInt {
  const error = `${label} must be a whole number from ${signed(least)} to ${signed(most)}.`
  return z.int({ error }).min(least, { error }).max(most, { error })
}

export function text(label: string, most: number = LIMITS.name): z.ZodString {
  return z
    .string({ error: `${label} must be text.` })
    .trim()
    .max(most, { error: `${label} can have at most ${signed(most)} characters.` })
}

export function required(label: string, most: number = LIMITS.name): z.ZodString {
  return text(label, most).min(1, { error: `${label} cannot be empty.` })
}

export const id = z.string().max(80)

/** What a roll table gave. It is longer than an id where it holds a row of the GM's own: see `effectOf`. */
export const effectId = z.string().max(8000)

export const notes = text('Notes', LIMITS.notes)

export const who = z
  .array(id)
  .min(1, { error: 'Choose at least one character.' })
  .max(LIMITS.characters, { error: `Choose at most ${LIMITS.characters} characters.` })
  .refine((ids) => new Set(ids).size === ids.length, { error: 'A character is named twice.' })

export const cause = text('The cause').optional()
const timeError = `Time must be whole seconds, forwards, and at most ${LIMITS.advanceYears} years.`
export const seconds = z
  .int({ error: timeError })
  .min(0, timeError)
  .max(LIMITS.advanceYears * 366 * DAY, timeError)

/** Declares a command. */
export function does<Type extends string, Shape extends z.ZodRawShape>(
  type: Type,
  shape: Shape,
): z.ZodObject<{ type: z.ZodLiteral<Type> } & Shape, z.core.$strict> {
  return z.strictObject({ type: z.literal(type), ...shape })
}
