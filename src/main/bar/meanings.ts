import type { Playable } from '../../shared/api/bar'
import type { Character } from '../engine/world'
import { causeText, splitNamesFromCause } from './causes'
import { FIT, fit, fittest } from './fit'
import { addresses, laterAddresses, nobody, trailingAddress, type Address } from './names'
import { isRoll, opensCause, readDuration, readNumber, readUnit } from './notation'
import type { Phrase, Sense } from './phrase'

/** All that the grammar knows of a campaign. */
export interface Context {
  phrases: Phrase[]
  party: readonly Character[]
  /** Whom a line that names nobody is for. */
  chosen: string[]
  daysPerMonth: number
}

/** One way to understand a line. */
export interface Meaning extends Playable, Pick<Sense, 'title'> {
  address: Address
  /** How much was typed of its verb or title. */
  fit: number
  /** Some of the line is free text. */
  hasCause: boolean
  doubtful: boolean
}

/** A phrase and whom it is for. The address's `rest` is what the phrase has to read. */
interface Opening {
  phrase: Phrase
  fit: number
  address: Address
}

export function meaningsOf(words: string[], context: Context): Meaning[] {
  const usual = openings(words, context).flatMap((opening) => readOpening(opening, context))
  const [{ rest } = nobody(words)] = addresses(words, context.party)
  const isTime = [words, rest].some((some) => readDuration(some, context.daysPerMonth) !== null)
  // `10 min` is no loss of 10, unless there is a Mina to take it.
  const others = isTime ? usual.filter((meaning) => isNameLast(meaning, words, context)) : usual
  const last = usual.some(({ address }) => address.who) ? [] : withNamesLast(words, context)
  return [...timeIn(words, context), ...others, ...last]
}

function isNameLast({ address, hasCause }: Meaning, words: string[], { party }: Context): boolean {
  return !hasCause && !!address.who && !!trailingAddress(words, party)
}

/** How to finish a line whose verb is whole. */
export function usageOf(words: string[], context: Context): string | undefined {
  return openings(words, context).find(({ phrase, fit }) => fit === FIT.whole && phrase.usage)?.phrase.usage
}

/** Time passes for everyone and has no cause, so a line with more in it is in doubt. So is `1d`, which may be half a die. */
function timeIn(words: string[], { party, daysPerMonth }: Context): Meaning[] {
  const [{ rest } = nobody(words)] = addresses(words, party)
  for (const some of [words, rest]) {
    for (let end = some.length; end > 0; end--) {
      const seconds = readDuration(some.slice(0, end), daysPerMonth)
      const halfDie = /^\d+ ?[dw]$/i.test(some.slice(0, end).join(' '))
      if (seconds === null || (halfDie && end < some.length)) continue
      const command = { type: 'advance', seconds } as const
      const doubtful = halfDie || end < words.length
      return [{ command, address: nobody(words), fit: FIT.whole, hasCause: false, doubtful }]
    }
  }
  return []
}

/** Names and then a phrase; or its verb, names, and then the rest of it. */
function openings(words: string[], { phrases, party }: Context): Opening[] {
  const heads = words[0]?.toLowerCase() === 'for' ? laterAddresses(words, party) : addresses(words, party)
  return phrases.flatMap((phrase) => {
    if (phrase.verbs.length === 0) return heads.map((address) => ({ phrase, fit: FIT.whole, address }))
    const verbFirst = verbIn(words, phrase).flatMap(({ fit, rest }) =>
      laterAddresses(rest, party).map((address) => ({ phrase, fit, address })),
    )
    const namesFirst = heads
      .filter(({ who }) => who)
      .flatMap((head) =>
        verbIn(head.rest, phrase).map(({ fit, rest }) => ({ phrase, fit, address: { ...head, rest } })),
      )
    return [...verbFirst, ...namesFirst]
  })
}

/** The one of the phrase's verbs that best fits the start of `words`, if any does. */
function verbIn(words: string[], { verbs }: Phrase): { fit: number; rest: string[] }[] {
  const said = verbs.map((verb) => {
    const length =
      words
        .slice(0, verb.split(' ').length)
        .findLastIndex((_, last) => fit(words.slice(0, last + 1), verb, true)) + 1
    return { fit: fit(words.slice(0, length), verb, true), rest: words.slice(length) }
  })
  return fittest(said, ({ fit }) => fit).slice(0, 1)
}

function readOpening(opening: Opening, context: Context): Meaning[] {
  const { phrase, address: before } = opening
  return phrase.read(before.rest).flatMap(({ command, rest, title, slot, doubtful, fit = FIT.whole }) =>
    splitNamesFromCause(before, rest ?? [], context.party).map(({ address, cause }) => ({
      command: command(address.who ?? context.chosen, causeText(cause)),
      address,
      title,
      slot,
      fit: Math.min(fit, opening.fit),
      hasCause: cause.length > 0,
      doubtful: doubtful || isOdd(cause, opening, context),
    })),
  )
}

/** Whether a cause looks like more of the command: a second loss, a unit of time, or what a lone number counts. */
function isOdd(cause: string[], { phrase, address }: Opening, { daysPerMonth }: Context): boolean {
  const [first] = cause
  const [amount = ''] = address.rest
  if (first === undefined) return false
  if (cause.some(isRoll)) return true
  if (!amount.includes('/') && readUnit(first, daysPerMonth)) return true
  return phrase.verbs.length === 0 && !address.who && readNumber(amount) !== null && !opensCause(first)
}

/** `drowned choir tobren`: a phrase that takes no cause may be followed by its names. */
function withNamesLast(words: string[], context: Context): Meaning[] {
  const last = trailingAddress(words, context.party)
  if (!last) return []
  return openings(last.rest, context)
    .filter(({ address }) => !address.who)
    .flatMap((opening) =>
      readOpening({ ...opening, address: { ...last, rest: opening.address.rest } }, context),
    )
    .filter(({ hasCause }) => !hasCause)
}
