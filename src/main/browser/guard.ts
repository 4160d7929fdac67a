import { randomBytes, timingSafeEqual } from 'node:crypto'
import type { IncomingMessage } from 'node:http'
import type { Role } from '../../shared/api'
import { attempt, refuse, type Result } from '../../shared/result'

export const LOOPBACK = '127.0.0.1'

/** Decides who is asking. Every address starts with a secret, made at launch, that gives its role. */
export class Guard {
  private readonly secrets: Record<Role, string> = { gm: makeSecret(), players: makeSecret() }

  address(role: Role, port: number): string {
    return `http://${LOOPBACK}:${port}/${this.secrets[role]}/`
  }

  admit({
    headers: { host, origin },
    socket,
    url = '',
  }: IncomingMessage): Result<{ role: Role; path: string }> {
    return attempt(() => {
      // A site that points its own name at 127.0.0.1 still sends that name as Host.
      if (host !== `${LOOPBACK}:${socket.localPort}`) {
        refuse('foreign-host', `Foreign Host: Wits End answers only at ${LOOPBACK}.`)
      }
      if (origin !== undefined && origin !== `http://${host}`) {
        refuse('foreign-origin', 'Foreign Origin: Wits End answers only its own pages.')
      }
      const [, secret = '', path = ''] = /^\/([^/?]*)\/([^?]*)/.exec(url) ?? []
      const role = (['gm', 'players'] as const).find((role) => same(secret, this.secrets[role]))
      if (!role) {
        refuse(
          'no-secret',
          'This address lacks its secret. Open the whole one that Wits End printed at launch.',
        )
      }
      return { role, path }
    })
  }
}

function makeSecret(): string {
  return randomBytes(16).toString('hex')
}

function same(given: string, secret: string): boolean {
  const [a, b] = [Buffer.from(given), Buffer.from(secret)]
  return a.length === b.length && timingSafeEqual(a, b)
}
