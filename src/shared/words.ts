// The first use of `Intl` takes over 10 ms, so what a launch needs does without it.

/** A number with a true minus sign. */
export function signed(value: number): string {
  const digits = String(Math.round(Math.abs(value) * 1000) / 1000)
  return (value < 0 ? '−' : '') + digits.replace(/\B(?=(\d{3})+\b)/g, ',')
}

/** A modifier or a change: +2, −1, +0. */
export function modifier(value: number): string {
  return (value < 0 ? '' : '+') + signed(value)
}

export function count(amount: number, one: string, many = `${one}s`): string {
  return `${signed(amount)} ${amount === 1 ? one : many}`
}

export function list(items: readonly string[]): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} and ${items.at(-1)}`
}

export function capital(words: string): string {
  return words.charAt(0).toUpperCase() + words.slice(1)
}

export function keysOf<Key extends string>(table: Record<Key, unknown>): Key[] {
  return Object.keys(table) as Key[]
}

/** Names that GMs type, such as a creature’s, match in any letter case. */
export function sameName(a: string, b: string): boolean {
  return a.toLowerCase() === b.toLowerCase()
}

/** The words of a text as they are matched: in lower case, with no accents or punctuation around them. */
export function plainWords(text: string): string[] {
  const plain = text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase()
  return plain.match(/[\p{L}\p{N}\p{Extended_Pictographic}]+/gu) ?? []
}
