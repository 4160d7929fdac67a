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
