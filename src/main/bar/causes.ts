import type { Character } from '../engine/world'
import { addressInText, AND, EXCEPT, FOR, trailingAddress, type Address } from './names'
import { opensCause } from './notation'

/** Whom a line is for, and the words that go in the log. */
export interface NamesAndCause {
  address: Address
  cause: string[]
}

/** Each likely way to read the words after a loss, which may hold names as well as a cause. `before` is who was named already. */
export function splitNamesFromCause(
  before: Address,
  words: string[],
  party: readonly Character[],
): NamesAndCause[] {
  const asCause = { address: before, cause: words }
  const found = namesIn(words, party)
  if (!found) return [asCause]
  const { address, lead } = found
  const { sure, rest } = address
  const who = address.who ?? []
  if (!before.who) {
    const parted = { address, cause: rest }
    return found.plain ? [parted] : [parted, asCause]
  }

  // With names already given, another is likely to be the cause: "Mirela is eaten".
  const announced = [AND, EXCEPT, FOR].some((word) => word.test(lead))
  if (!sure || !(announced || rest.length === 0)) return [asCause]
  const fewer = EXCEPT.test(lead)
  const all = fewer ? before.who.filter((id) => who.includes(id)) : [...new Set([...before.who, ...who])]
  const together = { address: { ...address, who: all, doubt: before.doubt ?? address.doubt }, cause: rest }
  return fewer ? [together] : [together, asCause]
}

interface Found {
  address: Address
  /** Its first word, which may be an "and", a "for" or an "except". */
  lead: string
  /** It could hardly be part of the cause. */
  plain: boolean
}

/** The names at the start of `words`, or else at their end. */
function namesIn(words: string[], party: readonly Character[]): Found | undefined {
  const [first = '', ...others] = words
  const leading = addressInText(AND.test(first) ? others : words, party)
  if (leading) return { address: leading, lead: first, plain: leading.sure && opensCause(leading.rest[0]) }

  // "The ghost of Tobren" is a cause, and "turned to ash" may be one even with an Ash in the party.
  const trailing = trailingAddress(words, party)
  if (!trailing?.sure || /^of$/i.test(trailing.rest.at(-1) ?? '')) return
  const lead = words[trailing.rest.length] ?? ''
  return { address: trailing, lead, plain: /^for$/i.test(lead) || EXCEPT.test(lead) }
}

/** Without the dash or colon that set it off. */
export function causeText(words: string[]): string | undefined {
  return words.join(' ').replace(/^[-–—:]\s*/, '') || undefined
}
