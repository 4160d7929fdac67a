import { z } from 'zod'
import type { Role } from '../shared/api'
import { parse } from '../shared/parse'
import { attempt, refuse } from '../shared/result'
import type { ToMain, ToWindow } from '../shared/wire'
import type { Service } from './service'

const call = z.object({ id: z.int(), name: z.string(), input: z.unknown().default({}) })

/** One window's line to the service. */
export interface Connection {
  receive(text: unknown): Promise<void>
  send(message: ToWindow): void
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
      const { id, name, input } = read.value
      send({ id, result: await service.call(role, name, input) })
    },
    send,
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
