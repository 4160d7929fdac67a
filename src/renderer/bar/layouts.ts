type Press = Pick<KeyboardEvent, 'key' | 'code' | 'shiftKey'>

/**
 * The key that was meant, on any layout: a Latin letter, a digit or a sign where one was typed, and otherwise the one
 * in that place on a US keyboard. Shift is dropped where the layout needs it to type the key at all.
 */
export function meantKey({ key, code, shiftKey }: Press): Press {
  const digit = /^\d$/.exec(key)?.[0] ?? (shiftKey ? undefined : /^Digit(\d)$/.exec(code)?.[1])
  if (key === '/' || key === '?') return { key, code: '', shiftKey: false }
  if (digit) return { key: digit, code: `Digit${digit}`, shiftKey: false }
  if (code === 'Slash' && key === '.') return { key: '/', code: '', shiftKey: false }
  const letter = /^(?!\p{sc=Latin})[\p{L}\p{M}]/u.test(key) ? /^Key(\w)$/.exec(code)?.[1] : undefined
  return { key: letter?.toLowerCase() ?? key, code: '', shiftKey }
}

/** Safari sends the key that ends a composition after it has ended, and only the old `keyCode` tells. */
export function isComposing(event: { isComposing: boolean; keyCode: number }): boolean {
  return event.isComposing || event.keyCode === 229
}
