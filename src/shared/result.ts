/** Why something was not done: a stable code, a sentence for the GM, and the input at fault. */
export interface Refusal {
  code: string
  message: string
  /** A dotted path into the request, such as `days` or `groups.0.patients`. */
  field?: string
}

/** Errors lose their fields across IPC, so every answer to a window is one of these. */
export type Result<T> = { ok: true; value: T } | { ok: false; refusal: Refusal }

export class Refused extends Error {
  constructor(readonly refusal: Refusal) {
    super(refusal.message)
  }
}

export function refuse(code: string, message: string, field?: string): never {
  throw new Refused(field === undefined ? { code, message } : { code, message, field })
}

/** Turns a refusal into a result. Any other error is a fault, and is thrown on. */
export function attempt<T>(work: () => T): Result<T> {
  try {
    return { ok: true, value: work() }
  } catch (error) {
    if (error instanceof Refused) return { ok: false, refusal: error.refusal }
    throw error
  }
}
