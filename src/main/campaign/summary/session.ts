import { makeMoment } from '../../../shared/calendar'
import { causeOf } from '../../../shared/commands'
import { isHere } from '../../../shared/party'
import type { Block, Item, Summary } from '../../../shared/summary'
import { makeDuration } from '../../../shared/time'
import { findCharacter, isDeleted, type Character } from '../../engine/world'
import type { Campaign } from '../campaign'
import { pastSession } from '../history/sessions'
import type { Entry } from '../timeline'
import { retold } from '../retold'
import { titleOf } from '../titles'
import { accountsOf, emptyAccount, type Account } from './accounts'
import { item, itemList, nameAndPresence, paragraph, profile, section } from './blocks'
import { changesIn, courses, insanitiesNamed, moves } from './facts'
import { figuresOf } from './figures'
import { horrorsFaced } from './horrors'
import { stillRunning } from './running'
import { sessionSpans, type Span } from './span'

export function sessionSummary(campaign: Campaign, number: number): Omit<Summary, 'campaign'> {
  const { since, during } = sessionSpans(campaign, number)
  const { to } = during ?? since
  const interval = section('Since last time', number > 1 ? sinceLastTime(campaign, since) : [])
  const closing = [
    ...section('Notes', itemList(notesOn(campaign, [...since.entries, ...(during?.entries ?? [])]))),
    ...stillRunning(campaign, to),
  ]
  if (!during)
    return {
      title: `Before session ${number}`,
      lead: makeMoment(to.clock, campaign.calendar),
      sections: [...interval, ...closing],
    }

  const { title, notes, realDates, gameDates } = pastSession(campaign, number)
  const accounts = accountsOf(campaign, during.entries)
  const harms = [...accounts.values()].flatMap((account) => account.harms)
  const died = ({ id, presence }: Character): boolean =>
    presence === 'dead' && findCharacter(during.from, id)?.presence !== 'dead'
  const cast = to.party.filter(
    (one) =>
      !isDeleted(campaign.world, one.id) && (isHere(one) || died(one) || tookPart(accounts.get(one.id))),
  )
  const figures = figuresOf(during, cast)
  const profiles = cast.map((character) => {
    const account = accounts.get(character.id) ?? emptyAccount()
    const facts = [...courses(during, character), ...insanitiesNamed(account), ...changesIn(account)]
    return profile(nameAndPresence(character), { facts, plots: figures(character.id) })
  })
  return {
    title: `Session ${number}${title && `: ${title}`}`,
    lead: `${realDates} · ${gameDates}`,
    sections: [
      ...interval,
      ...section('The story', paragraph(notes)),
      ...section('What they faced', horrorsFaced(campaign.timeline, during, harms)),
      ...section('The party', profiles),
      ...closing,
    ],
  }
}

function tookPart(account: Account | undefined): boolean {
  return !!account && account.harms.length + account.insanities.size + changesIn(account).length > 0
}

function sinceLastTime(campaign: Campaign, span: Span): Block[] {
  const accounts = accountsOf(campaign, span.entries)
  const passed = span.to.clock - span.from.clock
  const news = span.to.party.flatMap((character) => {
    const account = accounts.get(character.id)
    if (!account) return []
    const earlier = findCharacter(span.from, character.id)
    const moved = moves(span, character).map(({ label, text }) => `${label} ${text}`)
    const told = [...insanitiesNamed(account), ...changesIn(account)].map(({ text }) => text)
    const arrival = earlier ? `Now ${character.presence}` : 'Joined the party'
    const parts = [...(earlier?.presence === character.presence ? [] : [arrival]), ...moved, ...told]
    return item(character.name, parts.map((part) => `${part}.`).join(' '))
  })
  return [...paragraph(passed > 0 ? `${makeDuration(passed)} went by.` : ''), ...itemList(news)]
}

export function notesOn({ annotations, calendar, world }: Campaign, entries: readonly Entry[]): Item[] {
  const noted = new Map(
    entries.filter(({ id }) => annotations.on('entry', id).notes).map((entry) => [entry.id, entry]),
  )
  return [...noted.values()].flatMap((entry) =>
    item(
      `${causeOf(entry.record.command) || titleOf(retold(entry, world))} (${makeMoment(entry.record.clock, calendar)})`,
      annotations.on('entry', entry.id).notes ?? '',
    ),
  )
}
