import type { Pushes, Role } from './api'
import type { Result } from './result'

/** Both hosts carry these as JSON text over one ordered line, so a call's pushes precede its answer. */
export interface ToMain {
  id: number
  name: string
  input: unknown
}

export type ToWindow = { push: Pushes[Role] } | { id: number | null; result: Result<unknown> }

/** Room for a 100 MB file in base64. */
export const MESSAGE_BYTES = 150_000_000

/** What Electron's preload script gives the page, as `window.witsEnd`. */
export interface Preload {
  open(receive: (text: string) => void): void
  send(text: string): void
}
