import { z } from 'zod'
import { text, who } from './fields'
import { LIMITS } from './limits'

/** A line, a picture or both. The picture is named by its hash. */
export const message = z.strictObject({
  text: text('A line', LIMITS.message),
  picture: z.hash('sha256').nullable(),
})

/** A message as it is sent to main, with the picture's file in base64. */
export const draftMessage = z.object({ text: message.shape.text.default(''), picture: z.string().nullish() })

export type Message = z.output<typeof message>
export type DraftMessage = z.output<typeof draftMessage>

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
