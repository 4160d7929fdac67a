import type { Choice, Playable, Reading } from '../../shared/api/bar'
import { groupBy } from '../../shared/collections'
import { command as commandSchema, subjectsOf } from '../../shared/commands'
import { parse } from '../../shared/parse'
import { attempt, type Result } from '../../shared/result'
import { list } from '../../shared/words'
import type { Campaign } from '../campaign/campaign'
import { preview } from '../campaign/preview'
import { castOf, nameIn, type Character, type World } from '../engine/world'
import { measuresOf } from '../rulesets'
import { FIT } from './fit'
import { meaningsOf, usageOf, type Context, type Meaning } from './meanings'
import { addresses, numbered, trailingAddress, type Naming } from './names'
import { splitLine } from './notation'
import type { Phrase } from './phrase'
import { readWhisper } from './whisper'

interface Setting {
  campaign: Campaign
  phrases: Phrase[]
  chosen: string[]
  at: number
}

type Offer = Pick<Reading, 'choices' | 'question' | 'problem'> & { tentative?: boolean }

const MOST_CHOICES = 8

/** What a line typed in the command bar could do. It never guesses between two meanings. */
export function readLine(line: string, setting: Setting): Reading {
  const whisper = readWhisper(line, setting.campaign.world)
  if (whisper) return { ...whisper, tentative: false, completion: '', subjects: [] }
  const words = splitLine(line)
  const { phrases, chosen } = setting
  const { rules } = setting.campaign.world
  const party = castOf(setting.campaign.world)
  const context = { phrases, chosen, party, daysPerMonth: rules.daysPerMonth }
  const meanings = meaningsOf(words, context)
  if (words[0]?.startsWith('+')) {
    const time = meanings.filter(({ command }) => command.type === 'advance')
    const offer =
      time.length > 0 ? offerOf(time, setting) : nothing('Write time as +2h, +10m, +3r (rounds) or +1d.')
    return { tentative: false, ...offer, completion: '', subjects: [] }
  }
  return {
    tentative: false,
    ...choose(words, meanings, context, setting),
    completion: complete(words, meanings, context),
    subjects: subjectsIn(words, party),
  }
}

function nothing(problem: string | null): Offer {
  return { choices: [], question: null, problem }
}

function choose(words: string[], meanings: Meaning[], context: Context, setting: Setting): Offer {
  const { party } = context
  const whole = meanings.filter(({ fit }) => fit === FIT.whole)
  const likely = whole.length > 0 ? whole : meanings

  const doubt = (likely[0]?.address ?? subjectAddresses(words, party).find(({ who }) => who))?.doubt
  if (doubt) return whichOne(words, doubt, setting.campaign.world)
  const clear = likely.filter(({ address }) => !address.doubt)
  if (clear.length > 0) return { ...offerOf(clear, setting), tentative: whole.length === 0 }

  const stray = addresses(words, party)[0]?.rest.join(' ')
  return nothing(
    usageOf(words, context) ?? (stray ? `“${stray}” is no character, command or horror here.` : null),
  )
}

function offerOf(meanings: Meaning[], setting: Setting): Offer {
  const distinct = [...groupBy(meanings, ({ command }) => JSON.stringify(command)).values()].flatMap(
    (alike) => alike.slice(0, 1),
  )
  const results = distinct.slice(0, MOST_CHOICES).map((meaning) => previewed(meaning, setting))
  const choices = results.flatMap((result) => (result.ok ? result.value : []))
  const [first] = results
  if (choices.length === 0 && first?.ok === false) return nothing(first.refusal.message)
  // A few letters and nothing else may be the start of anything.
  const unsure = distinct.some(
    ({ doubtful, fit, address }) => doubtful || (fit === FIT.letters && !address.who),
  )
  const asks = unsure || distinct.length > 1
  const question = choices.length > 1 ? 'Which do you mean?' : 'Do you mean this?'
  return { choices, question: asks ? question : null, problem: null }
}

function previewed({ command, slot }: Playable, { campaign, at }: Setting): Result<Choice> {
  return attempt(() => {
    const parsed = parse(commandSchema, command)
    const { text, lines, warning } = preview(campaign, parsed, at)
    const names = subjectsOf(parsed).map((id) => nameIn(campaign.world, id))
    const unnamed = names.every((name) => text.includes(name)) ? '' : `${list(names)}.`
    return { label: text, detail: warning ?? (lines.join(' ') || unnamed), command, slot }
  })
}

function whichOne(words: string[], { from, words: typed, candidates }: Naming, world: World): Offer {
  const party = castOf(world)
  const choices = candidates.map((character) => {
    const [found] = addresses(character.name.split(/\s+/), party)
    const plain = found?.doubt === null && found.rest.length === 0 && found.who?.join() === character.id
    const name = plain ? character.name : `#${numbered(party).indexOf(character) + 1}`
    const scores = measuresOf([character], world)
      .filter(({ bands }) => bands.length === 0)
      .map((measure) => `${measure.name} ${measure.read(character)}`)
    const detail = [character.player, ...scores].filter(Boolean).join(', ')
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
function complete(words: string[], meanings: Meaning[], { party, phrases }: Context): string {
  const restOf = (typed: string, names: string[]): string[] =>
    names
      .filter((name) => typed !== '' && name.toLowerCase().startsWith(typed.toLowerCase()))
      .map((name) => name.slice(typed.length).toLowerCase())
  if (meanings.some(({ hasCause, command }) => hasCause || command.type === 'advance')) return ''

  const names = party.flatMap(({ name }) => name.split(/\s+/))
  const named = restOf(words.at(-1) ?? '', [...names, ...phrases.flatMap(({ verbs }) => verbs.slice(0, 1))])
  const fromEachWord = (name: string): string[] =>
    name.split(' ').map((_, first, all) => all.slice(first).join(' '))
  const titles = meanings.flatMap(({ title, address }) =>
    title ? restOf(address.rest.join(' '), fromEachWord(title)) : [],
  )
  const midTitle = meanings.some(({ title, address }) => title && address.rest.length > 1)
  const [only, ...others] = new Set(midTitle || named.length === 0 ? titles : named)
  return others.length === 0 ? (only ?? '') : ''
}
