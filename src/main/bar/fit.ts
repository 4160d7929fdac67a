import { plainWords } from '../../shared/words'

/** How much of a name was typed. */
export const FIT = { none: 0, letters: 1, words: 2, whole: 3 } as const

/** How well typed words fit a name, from some word of it on. */
export function fit(typed: string[], name: string, fromStart = false): number {
  return fitPlain(plainWords(typed.join(' ')), plainWords(name), fromStart)
}

/** `fit`, for words that are plain already. */
export function fitPlain(wanted: string[], words: string[], fromStart = false): number {
  const starts = fromStart ? [0] : [...words.keys()]
  const holds = (test: (word: string, part: string) => boolean): boolean =>
    starts.some((start) => wanted.every((part, n) => test(words[start + n] ?? '', part)))
  if (wanted.length === 0) return FIT.none
  if (holds((word, part) => word === part)) return wanted.length === words.length ? FIT.whole : FIT.words
  return holds((word, part) => word.startsWith(part)) ? FIT.letters : FIT.none
}

/** Those of `items` that fit best. */
export function fittest<T>(items: readonly T[], score: (item: T) => number): T[] {
  const scores = items.map(score)
  const best = Math.max(0, ...scores)
  return best > 0 ? items.filter((_, place) => scores[place] === best) : []
}
