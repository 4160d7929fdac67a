import { appendFileSync, existsSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { z } from 'zod'
import { id } from '../../shared/fields'
import { horror, type Horror } from '../../shared/horror'
import { onDisk } from '../storage/files'
import { parseJson } from '../storage/format'

const change = z.object({ put: z.array(horror), remove: z.array(id) })
export type FinishedChange = z.output<typeof change>

export function applyChange(horrors: Map<string, Horror>, { put, remove }: FinishedChange): void {
  for (const id of remove) horrors.delete(id)
  for (const each of put) horrors.set(each.id, each)
}

/** The changes that a large library's file does not hold yet, one a line. To apply them twice does no harm. */
export class PendingChanges {
  private readonly path: string

  constructor(dataDir: string) {
    this.path = join(dataDir, 'library-changes.jsonl')
  }

  get any(): boolean {
    return existsSync(this.path)
  }

  /** A line that was cut short was never reported as saved. */
  read(): FinishedChange[] {
    if (!this.any) return []
    const text = onDisk('The horror library could not be read', () => readFileSync(this.path, 'utf8'))
    return text.split('\n').flatMap((line) => parseJson(change, line) ?? [])
  }

  /** The line break comes first, so that a line which was cut short spoils no other. */
  add(change: FinishedChange): void {
    onDisk('The horror library could not be saved', () =>
      appendFileSync(this.path, `\n${JSON.stringify(change)}`, { flush: true }),
    )
  }

  clear(): void {
    onDisk('The horror library could not be saved', () => rmSync(this.path, { force: true }))
  }
}
