import { groupBy } from '../../../shared/collections'
import { ladderWord } from '../../../shared/rulesets/gauges/fudge'
import type { Block, Item, Summary } from '../../../shared/summary'
import { makeClock, makeDuration } from '../../../shared/time'
import { count, signed } from '../../../shared/words'
import { eventsOf } from '../../engine/events'
import { findCharacter, nameIn, type Character, type World } from '../../engine/world'
import type { Campaign } from '../campaign'
import { pastSession } from '../history/sessions'
import { causeOf, titleOf } from '../telling/titles'
import type { Entry } from '../timeline'
import { accountsOf, emptyAccount, type Account } from './accounts'
import { item, itemList, paragraph, profile, section, table } from './blocks'
import type { Blow } from './blows'
import { boutsTold, courses, changesTold } from './facts'
import { figuresOf } from './figures'
import { stillRunning } from './running'
import { sessionSpans, type Span } from './span'
import { gaugeIn, horrorIn, sumOf } from './worst'

const HORRORS_LISTED = 40

export function sessionSummary(campaign: Campaign, number: number): Omit<Summary, 'campaign'> {
  const { since, during } = sessionSpans(campaign, number)
  const { to } = during ?? since
  const interval = section('Since last time', number > 1 ? sinceLastTime(campaign, since) : [])
  const closing = [
    ...section('Notes', itemList(notesOn(campaign, [...since.entries, ...(during?.entries ?? [])]))),
    ...stillRunning(campaign, to.party, to),
  ]
  if (!during)
    return {
      title: `Before session ${number}`,
      lead: makeClock(to.clock),
      sections: [...interval, ...closing],
    }

  const { title, notes, realDates, gameDates } = pastSession(campaign, number)
  const accounts = accountsOf(campaign.timeline, during.entries)
  const cast = to.party.filter(({ id, presence }) => presence === 'present' || tookPart(accounts.get(id)))
  const figures = figuresOf(during, cast)
  const profiles = cast.map((character) => {
    const account = accounts.get(character.id) ?? emptyAccount()
    const facts = [...courses(campaign, during, character), ...boutsTold(account), ...changesTold(account)]
    return profile(billing(character), { facts, plots: figures(character.id) })
  })
  return {
    title: `Session ${number}${title && `: ${title}`}`,
    lead: `${realDates} · ${gameDates}`,
    sections: [
      ...interval,
      ...section('The story', paragraph(notes)),
      ...section('What they faced', faced(during, accounts)),
      ...section('The party', profiles),
      ...closing,
    ],
  }
}

export function billing({ name, presence }: Character): string {
  return presence === 'present' ? name : `${name} (${presence})`
}

function tookPart(account: Account | undefined): boolean {
  return !!account && account.blows.length + account.bouts.size + changesTold(account).length > 0
}

function sinceLastTime(campaign: Campaign, span: Span): Block[] {
  const accounts = accountsOf(campaign.timeline, span.entries)
  const passed = span.to.clock - span.from.clock
  const news = span.to.party.flatMap((character) => {
    const account = accounts.get(character.id)
    if (!account) return []
    const earlier = findCharacter(span.from, character.id)
    const moves = courses(campaign, span, character, true).map(({ label, text }) => `${label} ${text}`)
    const told = [...boutsTold(account), ...changesTold(account)].map(({ text }) => text)
    const arrival = earlier ? `Now ${character.presence}` : 'Joined the party'
    const parts = [...(earlier?.presence === character.presence ? [] : [arrival]), ...moves, ...told]
    return item(character.name, parts.map((part) => `${part}.`).join(' '))
  })
  return [...paragraph(passed > 0 ? `${makeDuration(passed)} went by.` : ''), ...itemList(news)]
}

function threatOf({ record: { command } }: Entry): string | null {
  if (command.type === 'check') return command.loss
  if (command.type === 'oppose') return ladderWord(command.opponent)
  return command.type === 'mark' && command.boxes > 0 ? count(command.boxes, 'box', 'boxes') : null
}

/** One row for each horror, however often it was met. */
function faced({ entries, to }: Span, accounts: Map<string, Account>): Block[] {
  const blows = groupBy(
    [...accounts.values()].flatMap(({ blows }) => blows),
    ({ dealer }) => dealer?.id,
  )
  const threats = entries.filter((entry) => threatOf(entry) !== null)
  const horrors = [...groupBy(threats, (entry) => horrorIn(entry).toLowerCase()).values()]
  const rows = horrors.slice(0, HORRORS_LISTED).map((meetings) => {
    const first = meetings[0] as Entry
    const struck = meetings.flatMap(({ id }) => blows.get(id) ?? [])
    const held = meetings.flatMap((entry) => stillHeld(entry, blows.get(entry.id) ?? [], to))
    return [
      horrorIn(first) + (meetings.length > 1 ? ` ×${meetings.length}` : ''),
      [...new Set(meetings.map(threatOf))].join(', '),
      [shares(struck, to), ...held].filter(Boolean).join('; ') || 'Nothing',
    ]
  })
  const rest = horrors.length - rows.length
  return [
    ...table(['Horror', 'Threat', 'Cost'], rows),
    ...paragraph(rest > 0 ? `The archive has ${rest} more.` : ''),
  ]
}

/** The losses that mind blank held back from an action, and that have not `landed`. */
function stillHeld({ record }: Entry, landed: Blow[], world: World): string[] {
  return eventsOf(record.events, 'loss-held')
    .filter(({ who }) => !landed.some((blow) => blow.who === who))
    .map(({ who, points }) => `${nameIn(world, who)} ${signed(-points)} when mind blank ends`)
}

/** "Tobren −6, Mirela −1", "Soul boxes: Ysolde 2" */
function shares(blows: Blow[], { party }: World): string {
  const told = [...groupBy(blows, gaugeIn)].map(([gauge, struck]) => {
    const own = groupBy(struck, ({ who }) => who)
    const each = party.flatMap(({ id, name }) => {
      const sum = sumOf(own.get(id) ?? [])
      return sum === 0 ? [] : `${name} ${signed(gauge === null ? -sum : sum)}`
    })
    return (gauge === null ? '' : `${gauge} boxes: `) + each.join(', ')
  })
  return told.join('; ')
}

export function notesOn({ annotations }: Campaign, entries: readonly Entry[]): Item[] {
  const noted = new Map(
    entries.filter(({ id }) => annotations.on('entry', id).notes).map((entry) => [entry.id, entry]),
  )
  return [...noted.values()].flatMap((entry) =>
    item(
      `${causeOf(entry.record.command) || titleOf(entry)} (${makeClock(entry.record.clock)})`,
      annotations.on('entry', entry.id).notes ?? '',
    ),
  )
}
