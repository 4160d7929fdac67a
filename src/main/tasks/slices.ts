import { setImmediate } from 'node:timers/promises'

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
