import { isHere } from '../../../shared/party'
import { groupBy } from '../../../shared/collections'
import type { KnownCharacter, KnownMeasure } from '../../../shared/players'
import { refuse } from '../../../shared/result'
import type { Block, Item, Profile, Section, Summary } from '../../../shared/summary'
import { list, signed } from '../../../shared/words'
import type { CharacterEvent } from '../../engine/events'
import { findCharacter, isPresent, requireCharacter, type Character, type World } from '../../engine/world'
import type { Campaign } from '../campaign'
import type { Measure } from '../measures/measure'
import { knownOf } from '../players/known'
import { newsOf } from '../players/news'
import { knownScars } from '../players/scars'
import { detailOf, shows, visibilityOf } from '../players/visibility'
import { RULEBOOK } from '../rulebook'
import type { Entry } from '../timeline'
import { unseenStays, withAbsences, type Absence } from './absences'
import { course, item, itemList, paragraph, profile, section } from './blocks'
import { figuresOf } from './figures'
import { sessionSpans, sight, wholeSpan, type Span } from './span'

// A handout takes every word from the players' allow-list. It has no date, count or campaign name,
// because those would follow secret actions. Of the GM's writing it has only the title and recap meant for it.

const LEAD = 'As the players know it'
const SCARS_LISTED = 12

interface Portrayal {
  profile: Profile
  /** For someone with nothing to tell, the label of the line that they share: "Steady". */
  shared: string | null
}

export function sessionHandout(campaign: Campaign, number: number): Omit<Summary, 'campaign'> {
  const { since, during } = sessionSpans(campaign, number)
  const span = asSeen(campaign, during ?? { ...since, entries: [], from: since.to })
  const { publicTitle, recap = '' } = campaign.annotations.on('session', number)
  return {
    title: during ? sessionName(number, publicTitle) : `Before session ${number}`,
    lead: LEAD,
    sections: [
      ...section('The story', paragraph(during ? recap : '')),
      ...section('Since last time', news(campaign, asSeen(campaign, since).entries)),
      ...section(recap ? 'What it cost' : 'What happened', news(campaign, span.entries)),
      ...partyOf(campaign, span),
    ],
  }
}

export function campaignHandout(campaign: Campaign): Omit<Summary, 'campaign'> {
  const span = asSeen(campaign, wholeSpan(campaign))
  return {
    title: 'The campaign so far',
    lead: LEAD,
    sections: [
      ...section('The story', itemList(recaps(campaign))),
      ...partyOf(campaign, span),
      ...section('What they faced', news(campaign, revealedIn(campaign, span))),
    ],
  }
}

export function characterHandout(campaign: Campaign, who: string): Omit<Summary, 'campaign'> {
  const character = requireCharacter(campaign.world, who)
  if (visibilityOf(campaign, who) === 'hidden')
    refuse('hidden', `${character.name} is hidden from the players, so there is no handout.`, 'who')
  const span = asSeen(campaign, wholeSpan(campaign))
  const own = profiles(campaign, span, [character])[0]?.profile
  if (!own) refuse('hidden', `${character.name} has not yet appeared, so there is no handout.`, 'who')
  return {
    title: own.name,
    lead: LEAD,
    sections: [
      ...section('The story so far', [{ ...own, name: '' }]),
      ...section('What they faced', news(campaign, revealedIn(campaign, span), new Set([who]))),
    ],
  }
}

function sessionName(number: number, title = ''): string {
  return `Session ${number}${title && `: ${title}`}`
}

function recaps({ annotations, world }: Campaign): Item[] {
  return annotations
    .all('session')
    .filter(({ id, publicTitle, recap }) => id <= world.session.number && (publicTitle || recap))
    .sort((a, b) => a.id - b.id)
    .map(({ id, publicTitle, recap = '' }) => ({ label: sessionName(id, publicTitle), text: recap }))
}

/** Those with something to tell have a profile each. The untroubled share a line. */
function partyOf(campaign: Campaign, span: Span): Section[] {
  const all = profiles(campaign, span, span.to.party)
  const untroubled = groupBy(
    all.filter(({ shared }) => shared),
    ({ shared }) => shared ?? '',
  )
  const lines = [...untroubled].map(([label, alike]) => ({
    label,
    text: list(alike.map(({ profile }) => profile.name)),
  }))
  const troubled = all.flatMap(({ profile, shared }) => (shared ? [] : profile))
  return [
    ...section('The party', troubled),
    ...section(troubled.length > 0 ? 'The others' : 'The party', itemList(lines)),
  ]
}

function asSeen({ timeline }: Campaign, span: Span): Span {
  return withAbsences(span, unseenStays(timeline, span.entries[0]?.id ?? Infinity))
}

function revealedIn({ annotations }: Campaign, { entries }: Span): Entry[] {
  return entries.filter(({ id }) => annotations.on('entry', id).revealed)
}

function news(campaign: Campaign, entries: readonly Entry[], among?: Set<string>): Block[] {
  return itemList(
    entries.flatMap((entry) => {
      const { cause, lines = [] } = newsOf(campaign, entry, among) ?? {}
      const text = lines.flatMap(({ text, tone }) => (tone === 'plain' ? [] : text)).join(' ')
      return cause || text ? { label: cause ?? '', text } : []
    }),
  )
}

/** Each character from the first to the last moment when they were with the party. */
function profiles(campaign: Campaign, whole: Span, characters: readonly Character[]): Portrayal[] {
  const span = withAbsences(whole, changedWhileAway(campaign, whole))
  const seen = characters.flatMap(({ id }) => {
    const [first, last] = [sight(span, id, 'first', isHere), sight(span, id, 'last', isHere)]
    const [from, to] = [first, last].map((end) => end && knownOf(campaign, end.character, end.world))
    return last && from && to ? { character: { ...last.character, name: to.name }, from, to } : []
  })
  const inNumbers = seen
    .map(({ character }) => character)
    .filter((one) => detailOf(campaign, one) === 'numbers')
  const figures = figuresOf(span, inNumbers, (measure) => knownMeasure(campaign, measure))
  const scars = knownScars(campaign)
  return seen.map(({ character, from, to }) => {
    const own = detailOf(campaign, character) ? scars.filter(({ who }) => who === character.id) : []
    const here = isPresent(span.to, character.id)
    const died = !!detailOf(campaign, character) && diedInSight(span, character.id)
    const facts = [
      ...(here ? item('Still running', ...to.conditions) : []),
      ...courses(from, to),
      ...item('Scars', ...own.slice(-SCARS_LISTED).map(({ text }) => text)),
    ]
    const steady = [...from.measures, ...to.measures].every(
      ({ band, figures }) => band === 'steady' && !figures,
    )
    const state = to.measures[0]?.state
    const label = state ? `${state}${here ? '' : ' when last seen'}` : 'Also there'
    const untroubled = steady && facts.length === to.measures.length
    return {
      profile: profile(to.name, {
        facts: [...(died ? item('Fate', 'Died') : []), ...facts],
        plots: figures(character.id),
      }),
      shared: untroubled ? (died ? 'Died' : label) : null,
    }
  })
}

/** A death away from the party is the GM's secret. */
function diedInSight({ entries, to }: Span, who: string): boolean {
  const isDead = (world: World): boolean => findCharacter(world, who)?.presence === 'dead'
  const death = isDead(to) && entries.findLast(({ before }) => !isDead(before))
  return !!death && isPresent(death.before, who)
}

/** Someone who came back changed is followed only from then: to join the two ends would tell what befell them. */
function changedWhileAway(campaign: Campaign, { entries }: Span): Absence[] {
  const leftAs = new Map<string, string>()
  const returns = new Map<string, Absence>()
  for (const { id, before, world } of entries.filter(({ record }) =>
    record.events.some(({ type }) => type === 'presence-changed'),
  )) {
    for (const [place, earlier] of before.party.entries()) {
      const who = earlier.id
      const [was, is] = [
        knownOf(campaign, earlier, before),
        knownOf(campaign, world.party[place] as Character, world),
      ]
      if (was && !is) leftAs.set(who, measuresAsText(was))
      if (is && !was && leftAs.has(who) && leftAs.get(who) !== measuresAsText(is))
        returns.set(who, { who, from: -Infinity, until: id })
    }
  }
  return [...returns.values()]
}

function measuresAsText(known: KnownCharacter): string {
  return JSON.stringify(courses(known, known))
}

export function courses(from: KnownCharacter, to: KnownCharacter): Item[] {
  const say = ({ label, state, figures }: KnownMeasure): string => {
    if (!figures) return state
    const { value, maximum, unit } = figures
    return label === null ? signed(value) : `${state} (${value} of ${maximum}${unit ? ` ${unit}` : ''})`
  }
  return to.measures.flatMap((now) => {
    const old = from.measures.find(({ name }) => name === now.name)
    const most = now.label === null && now.figures ? ` of ${now.figures.maximum}` : ''
    return item(now.name, course(old && say(old), say(now)) + most)
  })
}

/** A line follows only what the players' display would have shown in numbers. */
function knownMeasure(
  campaign: Campaign,
  { id, name, bands, say, read, maximum, mark, players }: Measure,
): Measure {
  const shown = (character: Character): boolean => !!players && detailOf(campaign, character) === 'numbers'
  // That someone is lost for good is no secret, though the form of it may be.
  const secret = (event: CharacterEvent): boolean => {
    const condition = RULEBOOK.conditionIn(event, campaign.world)?.condition
    return !!condition && condition.severity !== 'permanent' && !shows(campaign, condition)
  }
  return {
    id,
    name,
    bands,
    say,
    read: (character) => (shown(character) ? read(character) : undefined),
    maximum: (character) => (shown(character) ? maximum(character) : undefined),
    mark: (event) => (secret(event) ? undefined : mark?.(event)),
  }
}
