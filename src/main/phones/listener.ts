import { once } from 'node:events'
import { createServer, type IncomingMessage, type Server } from 'node:http'
import type { AddressInfo } from 'node:net'
import { WebSocketServer, type WebSocket } from 'ws'
import { refuse } from '../../shared/result'
import { plainText, type Served } from '../service/pages'
import { refuseUpgrade } from '../service/sockets'
import { isSystemError } from '../storage/files'
import { Allowance, PHONE_LIMITS, Places } from './limits'
import { PhonePage } from './page'

export interface Listener {
  address: string
  port: number
  url: string
  close(): void
}

interface Where {
  address: string
  /** If it is taken, any free one is used. */
  port: number
  /** The built renderer. */
  pages: string
}

/** The only server beyond loopback. It has the phone's page and its socket, and no way to the GM's requests. */
export async function listen(
  { address, port, pages }: Where,
  accept: (socket: WebSocket) => void,
): Promise<Listener> {
  const page = new PhonePage(pages)
  const sockets = new WebSocketServer({ noServer: true, maxPayload: PHONE_LIMITS.messageBytes })
  const requests = new Allowance(PHONE_LIMITS.requests)
  const connectionPlaces = new Places(PHONE_LIMITS.connections)
  const socketPlaces = new Places(PHONE_LIMITS.sockets)

  function refusalOf({ headers: { host, origin }, method, socket }: IncomingMessage): Served | null {
    if (!requests.spend(socket.remoteAddress)) return plainText(429, 'Too many requests. Wait a moment.')
    // A site that points its own name at this address still sends that name as Host.
    if (host !== `${address}:${socket.localPort}`) return plainText(403, 'Use the address that the GM shows.')
    if (origin !== undefined && origin !== `http://${host}`)
      return plainText(403, 'Wits End answers only its own page.')
    return method === 'GET' ? null : plainText(405, 'There is nothing to send here.')
  }

  const timeouts = { requestTimeout: 10_000, headersTimeout: 10_000, connectionsCheckingInterval: 2000 }
  const http = createServer(timeouts, async (request, response) => {
    const path = request.url?.slice(1).split('?')[0] ?? ''
    const compressed = /\bgzip\b/.test(String(request.headers['accept-encoding']))
    const { status, headers, body } =
      refusalOf(request) ??
      (await page.serve(path, compressed).catch(() => plainText(500, 'The phone’s page could not be read.')))
    response.writeHead(status, headers).end(body)
  })
  http.setTimeout(30_000)
  http.on('connection', (stream) => connectionPlaces.take(stream, stream.remoteAddress) || stream.destroy())
  http.on('upgrade', (request, stream, head) => {
    const refusal = refusalOf(request)
    if (refusal) refuseUpgrade(stream, refusal)
    else if (socketPlaces.take(stream, request.socket.remoteAddress))
      sockets.handleUpgrade(request, stream, head, accept)
    else refuseUpgrade(stream, plainText(429, 'Too many phones are connected.'))
  })

  const bound = await bind(http, address, port)
  http.on('error', (error) => console.error(`A phone could not connect: ${error.message}`))
  return {
    address,
    port: bound,
    url: `http://${address}:${bound}/`,
    close() {
      for (const socket of sockets.clients) socket.terminate()
      http.close().closeAllConnections()
    },
  }
}

async function bind(http: Server, address: string, port: number): Promise<number> {
  try {
    await once(http.listen(port, address), 'listening')
    return (http.address() as AddressInfo).port
  } catch (error) {
    if (!isSystemError(error)) throw error
    if (port !== 0 && isSystemError(error, 'EADDRINUSE', 'EACCES')) return bind(http, address, 0)
    return refuse(
      'not-listening',
      `Phones cannot be served on ${address}: the system answered ${error.code}.`,
      'address',
    )
  }
}
