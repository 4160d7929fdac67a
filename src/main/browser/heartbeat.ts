import type { WebSocket } from 'ws'
import { BEAT_MS } from '../../shared/wire'

const MOST_UNANSWERED = 30

/** A page cannot see pings, so `beat` tells it of each that it answered: proof that the line works both ways. */
export function keepBeating(socket: WebSocket, beat: () => void): void {
  let unanswered = 0
  const timer = setInterval(() => {
    if (++unanswered > MOST_UNANSWERED) socket.terminate()
    else socket.ping()
  }, BEAT_MS)
  socket.on('pong', () => {
    unanswered = 0
    beat()
  })
  socket.on('close', () => clearInterval(timer))
  beat()
}
