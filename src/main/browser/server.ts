import { once } from 'node:events'
import { createServer, type IncomingMessage } from 'node:http'
import type { AddressInfo } from 'node:net'
import type { Duplex } from 'node:stream'
import type { Role } from '../../shared/api'
import { plainText, servePage } from '../service/pages'
import { refuseUpgrade } from '../service/sockets'
import { Guard, LOOPBACK } from './guard'

export interface Sockets {
  accept(role: Role, request: IncomingMessage, stream: Duplex, head: Buffer): void
  close(): void
}

export interface Server {
  address(role: Role): string
  /** Until this is called, a window that asks for a socket waits. */
  carry(sockets: Sockets): void
  close(): void
}

/** Serves the built renderer in `pages` on a free loopback port. */
export async function serve(pages: string): Promise<Server> {
  const guard = new Guard()
  let carry!: Server['carry']
  const sockets = new Promise<Sockets>((resolve) => (carry = resolve))

  const http = createServer(async (request, response) => {
    const visitor = guard.admit(request)
    const { status, headers, body } = visitor.ok
      ? await servePage(pages, visitor.value.role, visitor.value.path)
      : plainText(403, visitor.refusal.message)
    response.writeHead(status, headers).end(body)
  })

  http.on('upgrade', async (request, stream, head) => {
    const visitor = guard.admit(request)
    if (!visitor.ok) return refuseUpgrade(stream, plainText(403, visitor.refusal.message))
    stream.on('error', () => stream.destroy())
    const { accept } = await sockets
    accept(visitor.value.role, request, stream, head)
  })

  await once(http.listen(0, LOOPBACK), 'listening')
  const { port } = http.address() as AddressInfo
  return {
    address: (role) => guard.address(role, port),
    carry,
    close() {
      void sockets.then(({ close }) => close())
      http.close().closeAllConnections()
    },
  }
}
