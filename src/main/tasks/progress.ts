import { setImmediate as breathe } from 'node:timers/promises'
import type { App } from '../service/app'
import type { Report } from './slices'

/** Does long work, and keeps the GM's window told of how far it has got. */
export async function showing<T>(
  gm: App['gm'],
  doing: string,
  work: (report: Report) => T | Promise<T>,
): Promise<T> {
  const report: Report = (done) => gm.send({ topic: 'progress', progress: { doing, done } })
  report(0)
  await breathe()
  try {
    return await work(report)
  } finally {
    gm.send({ topic: 'progress', progress: null })
  }
}
