import { z } from 'zod'
import { keysOf } from '../words'

export interface HouseRule<Value = unknown> {
  name: string
  /** One sentence on what it changes. */
  changes: string
  standard: Value
  schema: z.ZodType<Value, Value>
  /** The named values, for a rule that is a choice. */
  options?: Record<string, string>
}

export function choice<Value extends string>(
  name: string,
  changes: string,
  options: Record<Value, string>,
  standard: NoInfer<Value>,
): HouseRule<Value> {
  return { name, changes, standard, options, schema: z.literal(keysOf(options)) }
}

export function toggle(name: string, changes: string, standard: boolean): HouseRule<boolean> {
  return { name, changes, standard, schema: z.boolean() }
}

const monthError = 'A month must be a positive number of days, at most 10,000.'

/** Every typed duration goes by it. A ruleset that counts in months lists it among its own. */
export const daysPerMonth: HouseRule<number> = {
  name: 'Days in a month',
  changes: 'How long the months of an indefinite insanity are.',
  standard: 30,
  schema: z.number({ error: monthError }).positive({ error: monthError }).max(10_000, { error: monthError }),
}
