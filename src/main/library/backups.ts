import { mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { ifPossible, writeWhole } from '../storage/files'
import { latestFirst, nextDate, parseDate, expendable, type Dated } from '../storage/retention'

/** A copy of the library's file from each change. One that cannot be made or read is done without. */
export class LibraryBackups {
  constructor(private readonly folder: string) {}

  add(text: string, now: number): void {
    ifPossible(() => {
      mkdirSync(this.folder, { recursive: true })
      writeWhole(join(this.folder, `${nextDate(this.list()[0], now)}.json`), text)
      for (const { path } of expendable(this.list())) rmSync(path)
    })
  }

  /** Latest first. */
  *read(): Generator<{ at: number; text: string }> {
    for (const { path, at } of this.list())
      yield { at, text: ifPossible(() => readFileSync(path, 'utf8')) ?? '' }
  }

  list(): (Dated & { path: string })[] {
    return (ifPossible(() => readdirSync(this.folder)) ?? [])
      .flatMap((name) => {
        const date = parseDate(name.replace(/\.json$/, ''))
        return date ? { ...date, path: join(this.folder, name) } : []
      })
      .sort(latestFirst)
  }
}
