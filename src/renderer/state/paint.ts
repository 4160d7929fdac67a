import { flushSync } from 'svelte'

/** Lays out what has changed while the browser is waiting for its next frame, which then has only to paint. */
export function layOutNow(): void {
  flushSync()
  document.body.getBoundingClientRect()
}

/** Puts off work until what the GM is waiting for is on the screen. Returns a way to call it off. */
export function afterPaint(work: () => void): () => void {
  let timer: number | undefined
  const next = (): number => (timer = window.setTimeout(work))
  // A hidden tab paints nothing.
  const frame = document.hidden ? void next() : requestAnimationFrame(next)
  return () => {
    cancelAnimationFrame(frame ?? 0)
    clearTimeout(timer)
  }
}
