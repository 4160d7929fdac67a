import { makeDate } from '../../../shared/calendar'
import { groupBy, sum } from '../../../shared/collections'
import { causeOf } from '../../../shared/commands'
import type { Block } from '../../../shared/summary'
import { count, list, signed } from '../../../shared/words'
import { isCharacterEvent } from '../../engine/events'
import { isDeleted, nameIn, type World } from '../../engine/world'
import { RULESETS } from '../../rulesets'
import type { Campaign } from '../campaign'
import { RULEBOOK } from '../rulebook'
import type { Entry, Timeline } from '../timeline'
import { titleOf } from '../titles'
import { inOwnWords } from '../wording'
import { linesOf, type Harm } from './accounts'
import { itemList, paragraph, table } from './blocks'
import { SANITY_POINTS, type ThreatSummary, type Unit } from './papers'
import type { Span } from './span'

const WORST_MOMENTS = 5
const HORRORS_LISTED = 40
const COSTLIEST = 8

function threatIn(entry: Entry): ThreatSummary | undefined {
  return RULESETS.flatMap(({ papers }) => papers.threat(entry) ?? [])[0]
}

/** The horror's name, or failing that what kind of action it was. */
function horrorIn(entry: Entry): string {
  return causeOf(entry.record.command) || (threatIn(entry)?.unnamed ?? titleOf(entry))
}

function horrorBehind({ cause, dealer, entry }: Harm): string {
  return cause || horrorIn(dealer ?? entry)
}

function sumOf(harms: Harm[]): number {
  return sum(harms, ({ amount }) => amount)
}

function byUnit(harms: Harm[]): [Unit, Harm[]][] {
  return [...groupBy(harms, ({ unit }) => unit?.one).values()].flatMap((group) =>
    group[0]?.unit ? [[group[0].unit, group]] : [],
  )
}

/** One row for each horror, however often it was met. */
export function horrorsFaced(timeline: Timeline, { entries, to }: Span, harms: Harm[]): Block[] {
  const dealt = groupBy(harms, ({ dealer }) => dealer?.id)
  const horrors = [...groupBy(entries.filter(threatIn), (entry) => horrorIn(entry).toLowerCase()).values()]
  const rows = horrors.slice(0, HORRORS_LISTED).map((meetings) => {
    const struck = meetings.flatMap(({ id }) => dealt.get(id) ?? [])
    const toCome = meetings.flatMap((entry) => deferred(timeline, entry, dealt.get(entry.id) ?? [], to))
    return [
      horrorIn(meetings[0] as Entry) + (meetings.length > 1 ? ` ×${meetings.length}` : ''),
      [...new Set(meetings.map((entry) => threatIn(entry)?.text))].join(', '),
      [...shares(struck, to), ...toCome].filter(Boolean).join('; ') || 'Nothing',
    ]
  })
  const rest = horrors.length - rows.length
  return [
    ...table(['Horror', 'Threat', 'Cost'], rows),
    ...paragraph(rest > 0 ? `The archive has ${rest} more.` : ''),
  ]
}

/** The harm that was held back from an action, and has not `landed`. */
function deferred(timeline: Timeline, entry: Entry, landed: Harm[], world: World): string[] {
  return entry.record.events.flatMap((event) => {
    if (
      !isCharacterEvent(event) ||
      isDeleted(timeline.world, event.who) ||
      landed.some(({ who }) => who === event.who)
    )
      return []
    return (linesOf(event, entry, timeline) ?? []).flatMap((line) =>
      line.type === 'deferred' ? `${nameIn(world, event.who)} ${signed(-line.amount)} ${line.until}` : [],
    )
  })
}

/** "Tobren −6, Mirela −1", "Soul boxes: Ysolde 2" */
function shares(harms: Harm[], { party }: World): string[] {
  return byUnit(harms).map(([unit, struck]) => {
    const own = groupBy(struck, ({ who }) => who)
    const each = party.flatMap(({ id, name }) => {
      const amount = sumOf(own.get(id) ?? [])
      return amount === 0 ? [] : `${name} ${signed(unit.sign * amount)}`
    })
    return (unit === SANITY_POINTS ? '' : `${unit.many}: `) + each.join(', ')
  })
}

/** "7 Sanity and 3 Soul boxes" */
function costOf(harms: Harm[]): string {
  return list(byUnit(harms).map(([{ one, many }, own]) => count(sumOf(own), one, many)))
}

/** The heaviest few, found without sorting the rest. Of equals, the later comes first. No sentence is told twice. */
function heaviest(harms: Harm[]): Harm[] {
  let top: Harm[] = []
  for (const harm of harms) {
    if (harm.weight < (top[WORST_MOMENTS - 1]?.weight ?? 0)) continue
    top = [harm, ...top]
      .sort((a, b) => b.weight - a.weight || b.entry.id - a.entry.id)
      .filter(
        (one, place, all) =>
          all.findIndex(({ entry, who }) => entry === one.entry && who === one.who) === place,
      )
      .slice(0, WORST_MOMENTS)
  }
  return top
}

export function worstMoments(campaign: Campaign, harms: Harm[]): Block[] {
  const { calendar } = campaign
  return itemList(
    heaviest(harms).map((harm) => {
      const { entry, who, at } = harm
      const { events, session } = entry.record
      const told = RULEBOOK.sentences(events, entry.world).find((line) => line.who === who)?.text ?? ''
      return {
        label: `${horrorBehind(harm)} (session ${session}, ${makeDate(at, calendar)})`,
        text: [told, ...inOwnWords(campaign, entry, who)].join(' '),
      }
    }),
  )
}

/** Harm that no action dealt comes as often as the clock had steps, which says nothing. */
function timesIn(harms: Harm[]): string {
  const { size } = new Set(harms.flatMap(({ dealer }) => dealer?.id ?? []))
  return size === 0 ? '–' : signed(size)
}

export function costliest(harms: Harm[]): Block[] {
  const costly = harms.filter(({ amount }) => amount > 0)
  const rows = [...groupBy(costly, (harm) => horrorBehind(harm).toLowerCase()).values()]
    .map((group) => ({ group, cost: sumOf(group) }))
    .sort((a, b) => b.cost - a.cost)
    .slice(0, COSTLIEST)
    .map(({ group }) => [horrorBehind(group[0] as Harm), timesIn(group), costOf(group)])
  return table(['Horror', 'Times it hurt', 'Cost'], rows)
}
