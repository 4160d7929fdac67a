import { z } from 'zod'
import { mustBeTimely, type Role } from '../../shared/api'
import { parse } from '../../shared/parse'
import { attempt, refuse, type Refusal } from '../../shared/result'
import { LATE_MS, type ToMain, type ToWindow } from '../../shared/wire'
import type { Service } from './service'

const call = z.object({
  id: z.int(),
  name: z.string(),
  input: z.unknown().default({}),
  campaign: z.string().nullable().optional(),
  sent: z.number().optional(),
})

const LATE: Refusal = {
  code: 'late',
  message: 'That was held up on its way to Wits End, so it was not done.',
}

/** One window's line to the service. */
export interface Connection {
  receive(text: unknown): Promise<void>
  send(message: ToWindow): void
  /** Tells the window that the line is alive, and the time by which to date its calls. */
  beat(): void
  close(): void
}

/** The host, never the window, says what `role` is. */
export function connect(service: Service, role: Role, sendText: (text: string) => void): Connection {
  let open = true
  // A late answer must not reach a reloaded page, which counts its calls afresh.
  const send = (message: ToWindow): void => {
    if (open) sendText(JSON.stringify(message))
  }
  const stopListening = service.listen(role, (push) => send({ push }))
  return {
    async receive(text) {
      const read = attempt(() => readCall(text))
      if (!read.ok) return send({ id: null, result: read })
      const { id, name, input, campaign, sent = Infinity } = read.value
      if (mustBeTimely(name) && performance.now() - sent > LATE_MS)
        return send({ id, result: { ok: false, refusal: LATE } })
      send({ id, result: await service.call(role, name, input, campaign) })
    },
    send,
    beat: () => send({ beat: Math.round(performance.now()) }),
    close() {
      open = false
      stopListening()
    },
  }
}

function readCall(text: unknown): ToMain {
  let message: unknown
  try {
    message = JSON.parse(z.string().parse(text))
  } catch {
    refuse('bad-input', 'The request is malformed: it is not JSON text.')
  }
  return parse(call, message)
}
