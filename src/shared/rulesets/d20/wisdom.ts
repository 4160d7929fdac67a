const LIKELY = { least: 3, most: 25 }

const likely = (wisdom: number): boolean => wisdom >= LIKELY.least && wisdom <= LIKELY.most

/** A question about a Wisdom that is allowed, but more often a slip of the fingers. Null if it is ordinary. */
export function wisdomDoubt(wisdom: number | undefined): string | null {
  if (wisdom === undefined || !Number.isInteger(wisdom) || wisdom < 1 || likely(wisdom)) return null
  const swapped = Number([...String(wisdom)].reverse().join(''))
  if (swapped >= 10 && likely(swapped)) return `Did you mean ${swapped}?`
  const sanity = wisdom % 5 === 0 && likely(wisdom / 5)
  return sanity ? `Is that Sanity? Its Wisdom is ${wisdom / 5}.` : `Is ${wisdom} right? It is rare.`
}
