import { protocol } from 'electron'
import type { Role } from '../../shared/api'
import { servePage } from '../service/pages'

const SCHEME = 'wits-end'

/** Each role has an origin of its own, so the two windows share no storage and no zoom. */
export function pageUrl(role: Role): string {
  return `${SCHEME}://${role}/`
}

export function isPage(url: string, role: Role): boolean {
  return url.split('#')[0] === pageUrl(role)
}

export function registerScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, codeCache: true } },
  ])
}

export function servePages(folder: string): void {
  protocol.handle(SCHEME, async (request) => {
    const { host, pathname } = new URL(request.url)
    const { body, ...init } = await servePage(folder, host === 'gm' ? 'gm' : 'players', pathname.slice(1))
    return new Response(body, init)
  })
}
