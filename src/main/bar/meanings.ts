import type { CommandInput } from '../../shared/commands'
import type { Slot } from '../../shared/plans'
import { plainWords } from '../../shared/words'
import type { Campaign } from '../campaign/campaign'
import type { Library } from '../library/library'
import { horrorsNamed } from './horrors'
import { addresses, fit, isWholeName, trailingAddress, type Address } from './names'
import { gaugeVerbs, readCheck, verbsOf, type Verb } from './phrasebook'

export interface Context {
  campaign: Campaign
  library: Library
  /** Whom a line that names nobody is for. */
  chosen: string[]
  at: number
}

/** One way to understand a line. */
export interface Meaning {
  address: Address
  command: CommandInput | null
  /** How to finish a line that has a verb but makes no command yet. */
  usage?: string
  /** A horror's whole name. */
  horror?: string
  slot?: Slot
  /** Nothing in it but characters' names was cut short. */
  whole: boolean
}

/** Names may also come last, where a cause would: `1/1d6 tobren` is a check for Tobren alone. */
export function meaningsOf(words: string[], context: Context): Meaning[] {
  const { party } = context.campaign.world
  const meanings = inUsualOrder(words, context)
  const last = trailingAddress(words, party)
  if (!last?.who || meanings.some(({ address, command }) => command && address.who)) return meanings

  const namesLast = inUsualOrder(last.rest, { ...context, chosen: last.who })
    .filter((meaning) => meaning.command && !meaning.address.who && !hasTypedCause(meaning))
    .map((meaning) => ({ ...meaning, address: last }))
  const sure = namesLast.length > 0 && words.slice(last.rest.length).every((word) => isWholeName(word, party))
  return [...meanings.filter((meaning) => !sure || !hasTypedCause(meaning)), ...namesLast]
}

export function hasTypedCause({ command, horror }: Meaning): boolean {
  return !horror && !!command && 'cause' in command
}

/** Names and then a loss, a horror or a verb; or a verb and then names. */
function inUsualOrder(words: string[], context: Context): Meaning[] {
  const { campaign, chosen } = context
  const { party } = campaign.world
  const verbs = verbsOf(campaign)
  const obey = ({ verb, whole }: Said, address: Address): Meaning => ({
    address,
    command: verb.command(address.who ?? chosen, address.rest),
    usage: verb.usage,
    whole,
  })

  const verbFirst = verbsIn(words, verbs).flatMap((said) =>
    addresses(said.rest, party).map((address) => obey(said, address)),
  )
  const namesFirst = addresses(words, party).flatMap((address) => [
    ...(address.who
      ? verbsIn(address.rest, verbs).map((said) => obey(said, { ...address, rest: said.rest }))
      : []),
    ...threatsIn(address, context),
  ])
  return [...verbFirst, ...namesFirst]
}

interface Said {
  verb: Verb
  whole: boolean
  rest: string[]
}

/** The verbs with which `words` may begin. */
function verbsIn(words: string[], verbs: Verb[]): Said[] {
  return verbs.flatMap((verb) => {
    const length = words.findLastIndex((_, last) => fit(words.slice(0, last + 1), verb.name, true) > 0) + 1
    return length > 0
      ? { verb, whole: sameWords(words.slice(0, length), verb.name), rest: words.slice(length) }
      : []
  })
}

function threatsIn(address: Address, { campaign, library, chosen }: Context): Meaning[] {
  const { system } = campaign.margins.campaign
  const who = address.who ?? chosen
  const check = system === 'fudge' ? null : readCheck(who, address.rest)
  if (check) return [{ address, command: check, whole: true }]
  if (address.rest.length === 0) return []
  const horrors = horrorsNamed(address.rest, who, campaign, library).map((named) => {
    const horror = named.command.cause ?? ''
    return { address, ...named, horror, whole: sameWords(address.rest, horror) }
  })
  // With no losses to mistake it for, `all great` needs no gauge's name.
  const gauges = system === 'fudge' ? gaugeVerbs(campaign.world) : []
  return [
    ...horrors,
    ...gauges.map((verb) => ({ address, command: verb.command(who, address.rest), whole: false })),
  ]
}

function sameWords(typed: string[], name: string): boolean {
  return plainWords(typed.join(' ')).join(' ') === plainWords(name).join(' ')
}
