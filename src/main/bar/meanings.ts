import type { Playable } from '../../shared/api/bar'
import { nameBesideLoss } from '../../shared/loss-reading/name'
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
  const found = [...timeIn(words, context), ...others, ...last]
  return found.length > 0 || usageOf(words, context) ? found : withCauseFirst(words, context)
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

/** `lead` is the start of the cause, where that came before the phrase. */
function readOpening(opening: Opening, context: Context, lead: string[] = []): Meaning[] {
  const { phrase, address: before } = opening
  return phrase
    .read(before.rest)
    .flatMap(({ command, rest, title, slot, doubtful, who, personal, fit = FIT.whole }) =>
      splitNamesFromCause(before, rest ?? [], context.party).map(({ address, cause }) => ({
        command: command(address.who ?? who ?? context.chosen, causeText([...lead, ...cause])),
        address,
        title,
        slot,
        fit: Math.min(fit, opening.fit),
        hasCause: cause.length > 0,
        doubtful:
          doubtful ||
          isOdd(cause, opening, context) ||
          (!!personal && !address.who && context.chosen.length > 1),
      })),
    )
}

const OTHER_SCORE = /^(luck|hp|hit|damage|mp|magic|pow|wp|willpower|wis|wisdom)$/i

/** Whether a cause looks like more of the command: a second loss, a unit of time, another score, or what a lone number counts. */
function isOdd(cause: string[], { phrase, address }: Opening, { daysPerMonth }: Context): boolean {
  const [first] = cause
  const [amount = ''] = address.rest
  if (first === undefined) return false
  if (cause.some(isRoll)) return true
  if (!amount.includes('/') && (readUnit(first, daysPerMonth) || OTHER_SCORE.test(first))) return true
  return phrase.verbs.length === 0 && !address.who && readNumber(amount) !== null && !opensCause(first)
}

/** `Ghoul pack 0/1d6`. A mistyped name or verb looks much the same, so what might be one is in doubt. */
function withCauseFirst(words: string[], context: Context): Meaning[] {
  const [named = nobody(words)] = addresses(words, context.party)
  const head = named.sure || named.doubt ? named : nobody(words)
  const start = head.rest.findIndex(isRoll)
  const name = nameBesideLoss(head.rest.slice(0, start + 1).join(' '))
  if (start < 1 || !name) return []
  const lead = name.split(' ')
  const address = { ...head, rest: head.rest.slice(start) }
  const initials = (word: string): string => word.slice(0, 2).toLowerCase()
  const known = context.party.flatMap(({ name }) => name.split(' ').map(initials))
  const likeName = lead.some((word) => known.includes(initials(word)))
  if (likeName && lead.length === 1) return []
  const unsure = likeName || (lead.length === 1 && !head.who) || !head.rest[start]?.includes('/')
  return context.phrases
    .filter(({ verbs }) => verbs.length === 0)
    .flatMap((phrase) => readOpening({ phrase, fit: FIT.whole, address }, context, lead))
    .map((meaning) => ({ ...meaning, hasCause: true, doubtful: meaning.doubtful || unsure }))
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
