import type { z } from 'zod'
import { refuse } from './result'

/** Checks input against a schema, and refuses it with the first problem and its field. */
export function parse<Schema extends z.ZodType>(schema: Schema, input: unknown): z.output<Schema> {
  const result = schema.safeParse(input, {
    error: (issue) => `The request is malformed at “${issue.path?.join('.') || 'its top'}” (${issue.code}).`,
  })
  if (result.success) return result.data
  const [issue] = result.error.issues
  return refuse('bad-input', issue?.message ?? 'The request is malformed.', issue?.path.join('.'))
}
