/** Keeps the screen on. A browser takes the lock back from a hidden page, and offers none outside a secure context. */
export function keepAwake(): void {
  if (document.hidden || !('wakeLock' in navigator)) return
  // A battery saver may refuse, and the display works all the same.
  navigator.wakeLock.request('screen').catch(() => {})
}
