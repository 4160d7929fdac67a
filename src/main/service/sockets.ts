import { STATUS_CODES } from 'node:http'
import type { Duplex } from 'node:stream'
import type { WebSocket } from 'ws'
import { BEAT_MS } from '../../shared/wire'
import type { Served } from './pages'

/** A page cannot see pings, so `beat` tells it of each that it answered: proof that the line works both ways. */
export function keepBeating(socket: WebSocket, beat: () => void, mostUnanswered: number): void {
  let unanswered = 0
  const timer = setInterval(() => {
    if (++unanswered > mostUnanswered) socket.terminate()
    else socket.ping()
  }, BEAT_MS)
  socket.on('pong', () => {
    unanswered = 0
    beat()
  })
  socket.on('close', () => clearInterval(timer))
  beat()
}

export function refuseUpgrade(stream: Duplex, { status, body }: Served): void {
  stream.on('error', () => stream.destroy())
  stream.end(`HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\n\r\n${body}`, () =>
    stream.destroy(),
  )
}
