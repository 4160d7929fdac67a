import { setImmediate } from 'node:timers/promises'
import type { App } from '../service/app'

const SLICE_MS = 2

/** Hears how much of the work is done, from 0 to 1. */
export type Report = (done: number) => void

/** Runs long work in short slices, so that other requests are answered meanwhile. It may pause at any `yield`. */
export async function inSlices<T>(work: Generator<void, T>): Promise<T> {
  let since = performance.now()
  for (;;) {
    const step = work.next()
    if (step.done) return step.value
    if (performance.now() - since < SLICE_MS) continue
    await setImmediate()
    since = performance.now()
  }
}

/** Runs the same work with no pause. */
export function atOnce<T>(work: Generator<void, T>): T {
  for (;;) {
    const step = work.next()
    if (step.done) return step.value
  }
}

/** Does long work, and keeps the GM's window told of how far it has got. */
export async function withProgress<T>(
  gm: App['gm'],
  doing: string,
  work: (report: Report) => T | Promise<T>,
): Promise<T> {
  const report: Report = (done) => gm.send({ topic: 'progress', progress: { doing, done } })
  report(0)
  await setImmediate()
  try {
    return await work(report)
  } finally {
    gm.send({ topic: 'progress', progress: null })
  }
}
