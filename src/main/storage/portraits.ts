import { createHash } from 'node:crypto'
import { existsSync, mkdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { onDisk, writeWhole } from './files'

export function hashOf(bytes: Uint8Array): string {
  return createHash('sha256').update(bytes).digest('hex')
}

/** Pictures named by their hash. None is ever changed or removed, so every backup finds its own. */
export class Portraits {
  private readonly shown = new Map<string, Uint8Array>()

  constructor(private readonly folder: string) {}

  put(bytes: Uint8Array): string {
    const hash = hashOf(bytes)
    onDisk('The portrait could not be saved', () => {
      mkdirSync(this.folder, { recursive: true })
      writeWhole(join(this.folder, hash), bytes)
    })
    this.shown.set(hash, bytes)
    return hash
  }

  /** Null if it is missing or damaged. */
  get(hash: string): Uint8Array | null {
    const path = join(this.folder, hash)
    if (!/^[0-9a-f]{64}$/.test(hash) || !existsSync(path)) return null
    const bytes = onDisk('A portrait could not be read', () => readFileSync(path))
    if (hashOf(bytes) !== hash) return null
    this.shown.set(hash, bytes)
    return bytes
  }

  /** Writes again any that has been seen and has since gone. */
  putBack(): void {
    for (const [hash, bytes] of this.shown) if (!this.get(hash)) this.put(bytes)
  }
}
