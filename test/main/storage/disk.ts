import { readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished } from 'vitest'
import type { JournalRecord } from '../../../src/main/campaign/records'
import { JournalReader } from '../../../src/main/storage/lines'
import { startApp, tempFolder, type AppOptions, type TestApp } from '../../support/service'

export const party = [
  { name: 'Tobren', wisdom: 14 },
  { name: 'Мирела 🕯', wisdom: 16 },
]

export const PNG = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==',
  'base64',
)

export function folder() {
  const path = tempFolder()
  onTestFinished(() => rmSync(path, { recursive: true, force: true }))
  return path
}

/** The service on a folder that outlives it. It is closed when the test ends, if not before. */
export async function start(options: AppOptions = {}) {
  const app = await startApp({ ...options, dataDir: options.dataDir ?? folder() })
  const { close } = app
  let closing: Promise<void> | undefined
  app.close = () => (closing ??= close())
  onTestFinished(app.close)
  return app
}

export const journalOf = (dataDir: string, id: string) => join(dataDir, 'campaigns', id, 'journal.jsonl')

export const recordsIn = (journal: string): JournalRecord[] => [...new JournalReader(readFileSync(journal))]

/** What a window is told on a topic as it connects. */
export function greeting(app: TestApp, topic: string) {
  const pushes: any[] = []
  app.service.listen('gm', (push) => pushes.push(push))()
  return pushes.find((push) => push.topic === topic)[topic]
}

export const refusal = (code: string, message: RegExp = /./) => ({
  ok: false,
  refusal: { code, message: expect.stringMatching(message) },
})
