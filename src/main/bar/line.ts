import type { Choice, Playable, Reading } from '../../shared/api/bar'
import { command as commandSchema } from '../../shared/commands'
import { parse } from '../../shared/parse'
import { attempt, type Result } from '../../shared/result'
import { sameName } from '../../shared/words'
import { preview } from '../campaign/preview'
import { kindsInUse } from '../rules/gauges/kinds'
import type { Character, World } from '../rules/world'
import { hasTypedCause, meaningsOf, type Context, type Meaning } from './meanings'
import { addresses, trailingAddress, type Naming } from './names'
import { isBorne, readAdvance, verbsOf } from './phrasebook'

type Offer = Pick<Reading, 'choices' | 'question' | 'problem'> & { tentative?: boolean }

const MOST_CHOICES = 8

/** What a line typed in the command bar could do. It never guesses between two meanings. */
export function readLine(line: string, context: Context): Reading {
  const words = line.split(/[\s,]+/).filter((word) => word !== '')
  const { party } = context.campaign.world
  if (line.startsWith('+')) {
    const advance = readAdvance(line)
    const offer = advance
      ? offerOf([{ command: advance }], context)
      : nothing('Write time as +2h, +10m, +3r (rounds) or +1d.')
    return { tentative: false, ...offer, completion: '', subjects: [] }
  }
  const meanings = meaningsOf(words, context)
  return {
    tentative: false,
    ...choose(words, meanings, context),
    completion: complete(words, meanings, context),
    subjects: subjectsIn(words, party),
  }
}

function nothing(problem: string | null): Offer {
  return { choices: [], question: null, problem }
}

function choose(words: string[], meanings: Meaning[], context: Context): Offer {
  const { party } = context.campaign.world
  const complete = meanings.filter(({ command }) => command !== null)
  const whole = complete.filter((meaning) => meaning.whole)
  const likely = whole.length > 0 ? whole : complete

  const [address] = addresses(words, party)
  const doubt = (likely[0]?.address ?? subjectAddresses(words, party).find(({ who }) => who))?.doubt
  if (doubt) return whichOne(words, doubt, party)
  const commands = likely.flatMap(({ command, slot, address }) =>
    command && !address.doubt ? { command, slot } : [],
  )
  if (commands.length > 0) return { ...offerOf(commands, context), tentative: whole.length === 0 }

  const usage = meanings.find((meaning) => meaning.whole)?.usage
  return nothing(usage ?? whyUnknown(address?.rest ?? [], context.campaign.world))
}

function whyUnknown(stray: string[], world: World): string | null {
  const [first] = stray
  if (first === undefined) return null
  const gauge = kindsInUse(world).find(({ id, name }) => sameName(name, first) && !isBorne(id, world))
  return gauge
    ? `Nobody has a ${gauge.name} gauge.`
    : `“${stray.join(' ')}” is no character, command or horror here.`
}

function offerOf(commands: Playable[], context: Context): Offer {
  const results = commands.slice(0, MOST_CHOICES).map((command) => previewed(command, context))
  const choices = results.flatMap((result) => (result.ok ? result.value : []))
  const [first] = results
  if (choices.length === 0 && first?.ok === false) return nothing(first.refusal.message)
  return { choices, question: commands.length > 1 ? 'Which do you mean?' : null, problem: null }
}

function previewed({ command, slot }: Playable, { campaign, at }: Context): Result<Choice> {
  return attempt(() => {
    const { text, lines, warning } = preview(campaign, parse(commandSchema, command), at)
    return { label: text, detail: warning ?? lines.join(' '), command, slot }
  })
}

function whichOne(
  words: string[],
  { from, words: typed, candidates }: Naming,
  party: readonly Character[],
): Offer {
  const choices = candidates.map((character) => {
    const [found] = addresses(character.name.split(/\s+/), party)
    const plain = found?.doubt === null && found.rest.length === 0 && found.who?.join() === character.id
    const name = plain ? character.name : `#${party.indexOf(character) + 1}`
    const detail = [character.player, character.mind && `Sanity ${character.mind.sanity}`]
      .filter(Boolean)
      .join(', ')
    return { label: character.name, detail, retype: words.toSpliced(-from, typed.length, name).join(' ') }
  })
  return { choices, question: `Which “${typed.join(' ')}”?`, problem: null }
}

/** Names may stand before the other words or after them. */
function subjectAddresses(words: string[], party: readonly Character[]): ReturnType<typeof addresses> {
  return addresses(words, party).concat(trailingAddress(words, party) ?? [])
}

function subjectsIn(words: string[], party: readonly Character[]): Reading['subjects'] {
  return subjectAddresses(words, party).flatMap(({ who, doubt, rest }) =>
    doubt ? [] : { who: who ?? [], words: rest.join(' ') },
  )
}

/** The rest of the one name or verb that the last word begins, or else of the one horror. */
function complete(words: string[], meanings: Meaning[], { campaign }: Context): string {
  const restOf = (typed: string, names: string[]): string[] =>
    names
      .filter((name) => typed !== '' && name.toLowerCase().startsWith(typed.toLowerCase()))
      .map((name) => name.slice(typed.length).toLowerCase())
  if (meanings.some(hasTypedCause)) return ''

  const names = campaign.world.party.flatMap(({ name }) => name.split(/\s+/))
  const named = restOf(words.at(-1) ?? '', [...names, ...verbsOf(campaign).map(({ name }) => name)])
  const fromEachWord = (name: string): string[] =>
    name.split(' ').map((_, first, all) => all.slice(first).join(' '))
  const horrors = meanings.flatMap(({ horror, address }) =>
    horror ? restOf(address.rest.join(' '), fromEachWord(horror)) : [],
  )
  const midName = meanings.some(({ horror, address }) => horror && address.rest.length > 1)
  const [only, ...others] = new Set(midName || named.length === 0 ? horrors : named)
  return others.length === 0 ? (only ?? '') : ''
}
