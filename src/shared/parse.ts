import type { z } from 'zod'
import { refuse } from './result'

/** Checks input against a schema, and refuses it with the first problem and its field. */
export function parse<Schema extends z.ZodType>(schema: Schema, input: unknown): z.output<Schema> {
  // With no sentence of its own, a problem is described below, where its whole path is known.
  const result = schema.safeParse(input, { error: () => '' })
  if (result.success) return result.data
  const { message, path, code } = innermost(result.error.issues[0] as z.core.$ZodIssue)
  const field = path.join('.')
  return refuse(
    'bad-input',
    message || `The request is malformed at “${field || 'its top'}” (${code}).`,
    field,
  )
}

/** Where input has the shape of one of a union's members, the problem is that member's. */
function innermost(issue: z.core.$ZodIssue): z.core.$ZodIssue {
  const inner = issue.code === 'invalid_union' && issue.errors.flat().find(({ path }) => path.length > 0)
  return inner ? innermost({ ...inner, path: [...issue.path, ...inner.path] }) : issue
}
