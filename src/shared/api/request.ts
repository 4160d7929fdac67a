import { z } from 'zod'

/** One thing that a window can ask: the schema that guards its input, and the type of its answer. */
export interface Request<Schema extends z.ZodType = z.ZodType, Answer = unknown> {
  input: Schema
  answer?: Answer
}

/** `takes(schema).answers<T>()` declares a request. */
export function takes<Schema extends z.ZodType>(
  input: Schema,
): { answers<Answer = void>(): Request<Schema, Answer> } {
  return { answers: () => ({ input }) }
}

export type AnswerTo<R extends Request> = R extends Request<z.ZodType, infer Answer> ? Answer : never

export type Handlers<Requests extends Record<string, Request>> = {
  [Name in keyof Requests]: (
    input: z.output<Requests[Name]['input']>,
  ) => AnswerTo<Requests[Name]> | Promise<AnswerTo<Requests[Name]>>
}

export const PAGING = { offset: z.int().min(0).default(0), limit: z.int().min(1).max(500).default(100) }
