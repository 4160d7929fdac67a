import { plainWords } from '../../shared/words'
import type { Character } from '../rules/world'

/** One or more words that name somebody. With several candidates, they are ambiguous. */
export interface Naming {
  /** Where it begins, counted back from the end of the line. */
  from: number
  words: string[]
  candidates: Character[]
}

const EVERYONE = ['all', 'party', 'everyone']

/** How well typed words fit a name's, from some word on: 2 in whole words, 1 as their beginnings, 0 not at all. */
export function fit(typed: string[], name: string, fromStart = false): number {
  return fitPlain(plainWords(typed.join(' ')), plainWords(name), fromStart)
}

/** `fit`, for words that are plain already. */
export function fitPlain(wanted: string[], words: string[], fromStart = false): number {
  const starts = fromStart ? [0] : [...words.keys()]
  const holds = (test: (word: string, part: string) => boolean): boolean =>
    starts.some((start) => wanted.every((part, n) => test(words[start + n] ?? '', part)))
  if (wanted.length === 0) return 0
  return holds((word, part) => word === part) ? 2 : Number(holds((word, part) => word.startsWith(part)))
}

/** Those of `items` that fit best. */
export function fittest<T>(items: readonly T[], score: (item: T) => number): T[] {
  const scores = items.map(score)
  const best = Math.max(0, ...scores)
  return best > 0 ? items.filter((_, place) => scores[place] === best) : []
}

/** `#2` is the second character of the campaign, which tells apart two of one name. */
function candidatesFor(words: string[], party: readonly Character[]): Character[] {
  const numbered = /^#(\d+)$/.exec(words.join(' '))
  if (numbered) return party.filter((_, place) => place + 1 === Number(numbered[1]))
  const named = fittest(party, ({ name }) => fit(words, name))
  return fittest(named, ({ presence }) => (presence === 'retired' ? 1 : 2))
}

/** A loss or a number of boxes is never part of a name. */
const NOTATION = /^[+\-−]|\//

/** The names with which `words` begin. Each takes as many words as fit one name. */
function leadingNames(words: string[], party: readonly Character[]): Naming[] {
  let naming: Naming | undefined
  for (const [place, word] of words.entries()) {
    const typed = words.slice(0, place + 1)
    const candidates = NOTATION.test(word) ? [] : candidatesFor(typed, party)
    if (candidates.length === 0) break
    naming = { from: words.length, words: typed, candidates }
  }
  return naming ? [naming, ...leadingNames(words.slice(naming.words.length), party)] : []
}

export interface Address {
  /** Null if nobody is named. */
  who: string[] | null
  doubt: Naming | null
  rest: string[]
}

/** Each way to read the first of `words` as who is meant, the most names first. */
export function addresses(words: string[], party: readonly Character[]): Address[] {
  const [first = '', ...others] = words
  if (EVERYONE.includes(first.toLowerCase())) {
    return [
      {
        who: party.filter(({ presence }) => presence === 'present').map(({ id }) => id),
        doubt: null,
        rest: others,
      },
    ]
  }
  const namings = leadingNames(words, party)
  const named = namings.map((_, last): Address => {
    const used = namings.slice(0, last + 1)
    return {
      who: [...new Set(used.flatMap(({ candidates }) => candidates[0]?.id ?? []))],
      doubt: used.find(({ candidates }) => candidates.length > 1) ?? null,
      rest: words.slice(used.flatMap((naming) => naming.words).length),
    }
  })
  return [...named.reverse(), { who: null, doubt: null, rest: words }]
}

/** The names with which `words` end, and as its `rest` the words before them. */
export function trailingAddress(words: string[], party: readonly Character[]): Address | undefined {
  for (let place = 1; place < words.length; place++) {
    const [address] = addresses(words.slice(place), party)
    if (address?.who && address.rest.length === 0) return { ...address, rest: words.slice(0, place) }
  }
}

/** Whether a word names somebody in full, and so could hardly be meant as anything else. */
export function isWholeName(word: string, party: readonly Character[]): boolean {
  return (
    EVERYONE.includes(word.toLowerCase()) ||
    word.startsWith('#') ||
    party.some(({ name }) => fit([word], name) === 2)
  )
}
