import type { Character } from '../rules/world'
import { addressInText, announcesNames, excepts, joinsNames, trailingAddress, type Address } from './names'
import { opensCause } from './notation'

/** Whom a line is for, and the words that go in the log. */
export interface Parting {
  address: Address
  cause: string[]
}

/** Each likely way to read the words after a loss, which may hold names as well as a cause. `before` is who was named already. */
export function partings(before: Address, words: string[], party: readonly Character[]): Parting[] {
  const asCause = { address: before, cause: words }
  const parted = (address: Address): Parting => ({ address, cause: address.rest })
  const leading = addressInText(joinsNames(words[0]) ? words.slice(1) : words, party)
  const trailing = trailingAddress(words, party)
  const announced = trailing && announcesNames(words[trailing.rest.length])

  if (before.who) {
    const plainly =
      leading?.sure && (leading.rest.length === 0 || joinsNames(words[0]) || announcesNames(words[0]))
    const more = plainly ? leading : announced ? trailing : undefined
    if (!more?.who) return [asCause]
    const fewer = excepts(words[plainly ? 0 : more.rest.length])
    const who = fewer
      ? before.who.filter((id) => more.who?.includes(id))
      : [...new Set([...before.who, ...more.who])]
    const together = parted({ ...more, who, doubt: before.doubt ?? more.doubt })
    return fewer ? [together] : [together, asCause]
  }
  if (leading)
    return leading.sure && opensCause(leading.rest[0]) ? [parted(leading)] : [parted(leading), asCause]
  if (announced) return [parted(trailing)]
  // "The ghost of Tobren" is a cause.
  return trailing?.sure && trailing.rest.at(-1)?.toLowerCase() !== 'of'
    ? [parted(trailing), asCause]
    : [asCause]
}

/** Without the dash or colon that set it off. */
export function causeText(words: string[]): string | undefined {
  return words.join(' ').replace(/^[-–—:]\s*/, '') || undefined
}
