import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { gzip } from 'node:zlib'
import type { Manifest } from 'vite'
import { NO_PAGE, serveFile, type Served } from '../service/pages'

const PAGE = 'phone.html'

/** The phone's page, and only those of the built files that it needs. Each is read and compressed once. */
export class PhonePage {
  private files: Promise<Set<string>> | undefined
  private readonly served = new Map<string, Promise<Served>>()

  constructor(private readonly folder: string) {}

  async serve(path: string, compressed: boolean): Promise<Served> {
    const file = path || PAGE
    if (!(await (this.files ??= this.list())).has(file)) return NO_PAGE
    const key = `${compressed} ${file}`
    const served = this.served.get(key) ?? this.load(file, compressed)
    this.served.set(key, served)
    return served
  }

  private async list(): Promise<Set<string>> {
    const manifest = JSON.parse(await readFile(join(this.folder, 'manifest.json'), 'utf8')) as Manifest
    const chunks = new Set([PAGE])
    const files = new Set([PAGE])
    for (const name of chunks) {
      const { file, css = [], assets = [], imports = [] } = manifest[name] as Manifest[string]
      for (const needed of [file, ...css, ...assets]) files.add(needed)
      for (const imported of imports) chunks.add(imported)
    }
    return files
  }

  private async load(file: string, compressed: boolean): Promise<Served> {
    const { status, headers, body } = await serveFile(this.folder, file)
    // Every other file has its content's hash in its name.
    const caching = { 'Cache-Control': file === PAGE ? 'no-cache' : 'max-age=31536000, immutable' }
    return {
      status,
      headers: { ...headers, ...caching, ...(compressed && { 'Content-Encoding': 'gzip' }) },
      body: compressed ? await promisify(gzip)(body) : body,
    }
  }
}
