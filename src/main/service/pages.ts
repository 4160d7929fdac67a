import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { lookup } from 'mrmime'
import type { Role } from '../../shared/api'

const PAGES: Record<Role, string> = { gm: 'index.html', players: 'players.html' }

/** The build puts all else in one flat folder, so no path that is served can lead out of it. */
const ASSET = /^assets\/\w[\w.-]*$/

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data: blob:",
  "font-src 'self'",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
]

const HEADERS = {
  'Content-Security-Policy': POLICY.join('; '),
  'Cross-Origin-Resource-Policy': 'same-origin',
  'Referrer-Policy': 'no-referrer',
  'X-Content-Type-Options': 'nosniff',
}

export interface Served {
  status: number
  headers: Record<string, string>
  body: string | Uint8Array
}

export const NO_PAGE = plainText(404, 'There is no such page in Wits End.')

/** Serves the built renderer in `folder`. The empty path is the role's own page. */
export async function servePage(folder: string, role: Role, path: string): Promise<Served> {
  const file = path === '' ? PAGES[role] : ASSET.exec(path)?.[0]
  return file ? serveFile(folder, file) : NO_PAGE
}

export async function serveFile(folder: string, file: string): Promise<Served> {
  const body = await readFile(join(folder, file)).catch(() => undefined)
  if (!body) return NO_PAGE
  const type = lookup(file) ?? 'application/octet-stream'
  return { status: 200, headers: { ...HEADERS, 'Content-Type': type }, body }
}

export function plainText(status: number, body: string): Served {
  return { status, headers: { ...HEADERS, 'Content-Type': 'text/plain; charset=utf-8' }, body }
}
