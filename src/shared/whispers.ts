import { z } from 'zod'
import { text, who } from './fields'
import { LIMITS } from './limits'

/** A line, a picture or both. The picture is named by its hash. */
export const message = z.strictObject({
  text: text('A line', LIMITS.message),
  picture: z.hash('sha256').nullable(),
})

/** `at` is real time. */
export const sentWhisper = message.extend({ to: who, at: z.int(), session: z.int() })

/** A whisper as the GM sees it. */
export interface WhisperView {
  id: string
  text: string
  picture: string | null
  at: number
  session: number
  to: { who: string; name: string; read: boolean }[]
  takenBack: boolean
}
