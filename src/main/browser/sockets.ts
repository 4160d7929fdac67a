import { WebSocketServer, type WebSocket } from 'ws'
import type { Role } from '../../shared/api'
import { MESSAGE_BYTES } from '../../shared/wire'
import { connect } from '../service/connection'
import type { Service } from '../service/service'
import { keepBeating } from '../service/sockets'
import type { Sockets } from './server'

const MOST_UNANSWERED = 30

/** Carries the service to each window over a WebSocket. */
export function carrySockets(service: Service): Sockets {
  const sockets = new WebSocketServer({ noServer: true, maxPayload: MESSAGE_BYTES })
  return {
    accept: (role, request, stream, head) =>
      sockets.handleUpgrade(request, stream, head, (socket) => attach(socket, service, role)),
    close: () => sockets.clients.forEach((socket) => socket.terminate()),
  }
}

function attach(socket: WebSocket, service: Service, role: Role): void {
  const connection = connect(service, role, (text) => socket.send(text))
  socket.on('message', (data) => connection.receive(data.toString()))
  socket.on('error', (error) => console.error(`A window's connection was dropped: ${error.message}`))
  socket.on('close', connection.close)
  keepBeating(socket, connection.beat, MOST_UNANSWERED)
}
