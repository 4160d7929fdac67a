import { inParty, inStory, isHere } from '../../shared/party'
import type { Character } from '../engine/world'
import { FIT, fit, fittest } from './fit'

/** One or more words that name somebody. With several candidates, they are ambiguous. */
export interface Naming {
  /** Where it begins, counted back from the end of the line. */
  from: number
  words: string[]
  candidates: Character[]
}

const EVERYONE = /^(the )?(whole )?(all|party|everyone|everybody)( |$)/i
export const AND = /^(and|&|\+)$/i
export const EXCEPT = /^(but|except|not)$/i
export const FOR = /^(for|to|on)$/i
export const SMALL = /^(the|an?|and|at|by|for|from|in|of|on|to)$/i

/** A loss, a number of boxes or a dash is never part of a name. */
const NO_NAME = /^[+\-−]|\/|^[–—:]$/
const OWNS = /['’]s$/i

/** `#2` is the character whom the key 2 selects. Those who are not with the party are numbered after it. */
export function numbered(party: readonly Character[]): Character[] {
  return [...new Set([...party.filter(isHere), ...party])]
}

function candidatesFor(words: string[], party: readonly Character[]): Character[] {
  const number = /^#(\d+)$/.exec(words.join(' '))
  if (number) return numbered(party).filter((_, place) => place + 1 === Number(number[1]))
  const owns = OWNS.test(words.at(-1) ?? '')
  const named = fittest(party, ({ name }) =>
    owns && !/['’]s\b/i.test(name) ? FIT.none : Math.min(fit(words, name), FIT.words),
  )
  return fittest(named, (character) => (inStory(character) ? 2 : 1))
}

/** The names with which `words` begin. Each takes as many words as fit one name. */
function leadingNames(words: string[], party: readonly Character[]): Naming[] {
  let naming: Naming | undefined
  for (const [place, word] of words.entries()) {
    const typed = words.slice(0, place + 1)
    const candidates = NO_NAME.test(word) ? [] : candidatesFor(typed, party)
    if (candidates.length === 0) break
    // In `tobren and mirela`, "and" is not the start of Tobren's surname.
    const joins = place > 0 && AND.test(word) && candidates.every(({ name }) => fit(typed, name) < FIT.words)
    if (!joins) naming = { from: words.length, words: typed, candidates }
  }
  if (!naming) return []
  const [next = '', ...after] = words.slice(naming.words.length)
  return [naming, ...leadingNames(AND.test(next) ? after : words.slice(naming.words.length), party)]
}

export interface Address {
  /** Null if nobody is named. */
  who: string[] | null
  doubt: Naming | null
  /** Its names are spelt out or announced, and so could hardly be meant as anything else. */
  sure: boolean
  rest: string[]
}

export function nobody(rest: string[]): Address {
  return { who: null, doubt: null, sure: false, rest }
}

/** Each way to read the first of `words` as who is meant, the most names first, and last as nobody. */
export function addresses(words: string[], party: readonly Character[]): Address[] {
  const everyone = EVERYONE.exec(words.join(' '))?.[0].trim().split(' ').length ?? 0
  const [next = '', ...after] = words.slice(everyone)
  const all = party.filter(inParty).map(({ id }) => id)
  const allBut = (
    EXCEPT.test(next) ? named(FOR.test(after[0] ?? '') ? after.slice(1) : after, party) : []
  ).map((address) => ({
    ...address,
    who: all.filter((id) => !address.who?.includes(id)),
    sure: true,
  }))
  if (allBut.length > 0) return everyone > 0 ? allBut : [...allBut, nobody(words)]
  if (everyone > 0) return [{ who: all, doubt: null, sure: true, rest: words.slice(everyone) }]
  return [...named(words, party), nobody(words)]
}

function named(words: string[], party: readonly Character[]): Address[] {
  const namings = leadingNames(words, party)
  const spelt = ({ words, candidates }: Naming): boolean =>
    words[0]?.startsWith('#') || candidates.some(({ name }) => fit(words, name) >= FIT.words)
  return namings
    .map((last, place): Address => {
      const used = namings.slice(0, place + 1)
      return {
        who: [...new Set(used.flatMap(({ candidates }) => candidates[0]?.id ?? []))],
        doubt: used.find(({ candidates }) => candidates.length > 1) ?? null,
        sure: used.every(spelt),
        rest: words.slice(words.length - last.from + last.words.length),
      }
    })
    .reverse()
}

/** `addresses` after a verb, where "for", "to" or "on" may announce the names. */
export function laterAddresses(words: string[], party: readonly Character[]): Address[] {
  const [first = '', ...others] = words
  const announced = FOR.test(first) ? addresses(others, party).filter(({ who }) => who) : []
  return announced.length > 0
    ? [...announced.map((address) => ({ ...address, sure: true })), nobody(words)]
    : addresses(words, party)
}

/** The names with which free text begins. There "the" is a word, and not the start of Theodora. */
export function addressInText(words: string[], party: readonly Character[]): Address | undefined {
  return laterAddresses(words, party).find(
    ({ who, rest }) => who && !SMALL.test(words[words.length - rest.length - 1] ?? ''),
  )
}

/** The names with which `words` end, and as its `rest` the words before them. */
export function trailingAddress(words: string[], party: readonly Character[]): Address | undefined {
  for (let place = 1; place < words.length; place++) {
    const [address] = laterAddresses(words.slice(place), party)
    if (address?.who && address.rest.length === 0) return { ...address, rest: words.slice(0, place) }
  }
}
