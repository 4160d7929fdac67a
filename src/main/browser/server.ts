import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { WebSocketServer, type WebSocket } from 'ws'
import type { Role } from '../../shared/api'
import { MESSAGE_BYTES } from '../../shared/wire'
import { connect } from '../service/connection'
import { plainText, servePage } from '../service/pages'
import type { Service } from '../service/service'
import { keepBeating, refuseUpgrade } from '../service/sockets'
import { Guard, LOOPBACK } from './guard'

const MOST_UNANSWERED = 30

export interface Server {
  address(role: Role): string
  close(): void
}

/** Serves the built renderer in `pages`, and the service over a WebSocket, on a free loopback port. */
export async function serve(service: Service, pages: string): Promise<Server> {
  const guard = new Guard()
  const sockets = new WebSocketServer({ noServer: true, maxPayload: MESSAGE_BYTES })

  const http = createServer(async (request, response) => {
    const visitor = guard.admit(request)
    const { status, headers, body } = visitor.ok
      ? await servePage(pages, visitor.value.role, visitor.value.path)
      : plainText(403, visitor.refusal.message)
    response.writeHead(status, headers).end(body)
  })

  http.on('upgrade', (request, stream, head) => {
    const visitor = guard.admit(request)
    if (visitor.ok) {
      sockets.handleUpgrade(request, stream, head, (socket) => attach(socket, service, visitor.value.role))
    } else {
      refuseUpgrade(stream, plainText(403, visitor.refusal.message))
    }
  })

  await once(http.listen(0, LOOPBACK), 'listening')
  const { port } = http.address() as AddressInfo
  return {
    address: (role) => guard.address(role, port),
    close() {
      for (const socket of sockets.clients) socket.terminate()
      http.close().closeAllConnections()
    },
  }
}

function attach(socket: WebSocket, service: Service, role: Role): void {
  const connection = connect(service, role, (text) => socket.send(text))
  socket.on('message', (data) => connection.receive(data.toString()))
  socket.on('error', (error) => console.error(`A window's connection was dropped: ${error.message}`))
  socket.on('close', connection.close)
  keepBeating(socket, connection.beat, MOST_UNANSWERED)
}
