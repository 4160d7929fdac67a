import type { Pushes, Role } from './api'
import type { Result } from './result'

/** Both hosts carry these as JSON text over one ordered line, so a call's pushes precede its answer. */
export interface ToMain {
  id: number
  name: string
  input: unknown
  /** The campaign that the window was showing. */
  campaign?: string | null
  /** When it was made, on the clock of main's heartbeats. */
  sent?: number
}

export type ToWindow =
  { push: Pushes[Role] } | { beat: number } | { id: number | null; result: Result<unknown> }

/** Over a socket: the time between heartbeats, the silence that means a dead line, and the delay past which nothing is played. */
export const BEAT_MS = 1000
export const SILENCE_MS = 7000
export const LATE_MS = 4000

/** Room for a 100 MB file in base64. */
export const MESSAGE_BYTES = 150_000_000

/** What Electron's preload script gives the page, as `window.witsEnd`. */
export interface Preload {
  open(receive: (text: string) => void): void
  send(text: string): void
}
