import type { PhoneMessage } from '../../shared/api/phones'
import { refuse } from '../../shared/result'
import { markWhisperRead, whispersTo } from '../campaign/players/whispers'
import type { PendingAction } from '../service/pending'
import type { Line } from './line'
import { makeToken, phoneOf, type Seats } from './seats'
import { onDisplay, type Room } from './views'

interface Reach {
  /** Null with no campaign open. */
  room: Room | null
  seats: Seats
  pending: PendingAction
  at: number
}

/** All that a phone can do. What is another's is refused just as what never was. */
export function handle(line: Line, message: PhoneMessage, { room, seats, pending, at }: Reach): void {
  if (message.type === 'hello') {
    line.phone = message.token === null ? null : phoneOf(message.token)
    line.greeted = true
    return
  }
  if (!room) refuse('stale', 'The GM has no campaign open.')
  const held = seats.heldBy(line.phone)

  switch (message.type) {
    case 'join': {
      const wish = onDisplay(room).find(({ name }) => name === message.name) ?? null
      if (held.length > 0) refuse('stale', 'This phone has a seat already.')
      if (!wish && message.name !== null) refuse('stale', 'That character is not at the table.')
      if (line.phone !== null && seats.knows(line.phone)) return seats.ask(line.phone, wish)
      const token = makeToken()
      seats.ask(phoneOf(token), wish)
      line.phone = phoneOf(token)
      return line.send({ topic: 'token', token })
    }
    case 'answer': {
      const ask = room.asks.find(({ id, who }) => id === message.ask && held.includes(who))
      if (!ask) refuse('stale', 'That is no longer being asked.')
      const { value } = pending.answerAsPlayer(ask, message.value)
      if (!ask.options) line.send({ topic: 'rolled', label: ask.label, value: Number(value) })
      return
    }
    case 'read':
      for (const who of held) {
        if (whispersTo(room.campaign, who).some(({ id }) => id === message.whisper))
          markWhisperRead(room.campaign, who, message.whisper, at)
      }
  }
}
