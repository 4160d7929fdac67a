import { causeOf } from '../../../shared/commands'
import { withKind, type Condition } from '../../../shared/conditions'
import { capital } from '../../../shared/words'
import { isCharacterEvent, type CharacterEvent } from '../../engine/events'
import { castOf } from '../../engine/world'
import { RULESETS } from '../../rulesets'
import type { Campaign } from '../campaign'
import { RULEBOOK } from '../rulebook'
import type { Entry, Timeline } from '../timeline'
import { worded } from '../wording'
import { WEIGHTS, type AccountLine, type ChangeHeading, type Total, type Unit, type Wording } from './papers'

/** All that befell one character over a span. */
export interface Account {
  harms: Harm[]
  /** By the condition's id. */
  insanities: Map<string, PastInsanity>
  /** Those told in a sentence, and the names of those that are only counted. */
  crises: { told: string[]; counted: string[] }
  /** By heading and name. */
  changes: Map<string, { under: ChangeHeading; name: string } & Total & Wording>
}

/** What one cause did to one character in one action. */
export interface Harm {
  entry: Entry
  who: string
  at: number
  /** The action that dealt it, which is an earlier one if it was deferred. Null if none did. */
  dealer: Entry | null
  /** Empty where the GM named none. */
  cause: string
  /** Null where it took nothing, and only brought on a madness. */
  unit: Unit | null
  amount: number
  /** The amount, and more for what it led to. */
  weight: number
}

export interface PastInsanity {
  condition: Condition
  /** With its kind, and in the GM's own words. */
  name: string
  beganAt: number
  weight: number
  /** Null if it began before the span, or has not ended in it. */
  began: Harm | null
  ended: { at: number; by: string | undefined } | null
}

export function emptyAccount(): Account {
  return { harms: [], insanities: new Map(), crises: { told: [], counted: [] }, changes: new Map() }
}

/** By character, in one pass. The deleted have none, and with `only` nor has anybody else. */
export function accountsOf(
  campaign: Campaign,
  entries: readonly Entry[],
  only?: string,
): Map<string, Account> {
  const accounts = new Map<string, Account>()
  const cast = new Set(castOf(campaign.timeline.world).map(({ id }) => id))
  for (const entry of entries) {
    for (const event of entry.record.events) {
      if (!isCharacterEvent(event) || !cast.has(event.who) || (only !== undefined && event.who !== only))
        continue
      let account = accounts.get(event.who)
      if (!account) accounts.set(event.who, (account = emptyAccount()))
      const lines = linesOf(event, entry, campaign.timeline)
      if (!lines) addInsanity(account, event, entry)
      else for (const line of lines) add(account, line, event, entry)
    }
  }
  for (const [who, { insanities }] of accounts)
    for (const past of insanities.values()) past.name = withKind(worded(campaign, who, past.condition))
  return accounts
}

type Reader = (event: CharacterEvent, entry: Entry, timeline: Timeline) => AccountLine[]

/** Undefined for an event that no ruleset's papers list. */
export function linesOf(event: CharacterEvent, entry: Entry, timeline: Timeline): AccountLine[] | undefined {
  for (const { papers } of RULESETS) {
    const read = (papers.account as Partial<Record<string, Reader>>)[event.type]
    if (read) return read(event, entry, timeline)
  }
  return undefined
}

function add(account: Account, line: AccountLine, event: CharacterEvent, entry: Entry): void {
  const { harms, crises, changes } = account
  switch (line.type) {
    case 'harm': {
      const harm = harmBy(harms, event, entry, line.by, line.unit)
      harm.amount += line.amount
      harm.weight += line.amount
      return
    }
    case 'insanity':
      return addInsanity(account, event, entry, line.weight)
    case 'crisis':
      if (line.name) crises.counted.push(line.name)
      else crises.told.push(capital(RULEBOOK.event(event).say(event, entry.world)?.text ?? ''))
      if (line.weight > 0) worsen(harms, event, entry, line.weight)
      return
    case 'change': {
      const key = `${line.under}: ${line.name}`
      let total = changes.get(key)
      if (!total) changes.set(key, (total = { ...line, times: 0, points: 0, setbacks: 0 }))
      for (const part of ['times', 'points', 'setbacks'] as const) total[part] += line[part] ?? 0
    }
  }
}

function addInsanity(
  { harms, insanities }: Account,
  event: CharacterEvent,
  entry: Entry,
  given?: number,
): void {
  const found = RULEBOOK.conditionIn(event, entry.world)
  // What someone joins with did not befall them in this story.
  if (!found?.condition.severity || entry.record.command.type === 'join') return
  const { change, condition, beganAt, by } = found
  const earlier = insanities.get(condition.id)
  const weight = given ?? earlier?.weight ?? WEIGHTS[found.condition.severity]
  insanities.set(condition.id, {
    condition,
    name: condition.name,
    beganAt,
    weight,
    began: change === 'began' ? worsen(harms, event, entry, weight) : (earlier?.began ?? null),
    ended: change === 'ended' ? { at: event.at, by } : null,
  })
}

/** A run of points from one cause in one action is one harm. */
function harmBy(
  harms: Harm[],
  { who, at }: CharacterEvent,
  entry: Entry,
  by: Entry | string,
  unit: Unit | null,
): Harm {
  const dealer = typeof by === 'string' ? null : by
  const cause = typeof by === 'string' ? capital(by) : causeOf(by.record.command)
  const last = harms.at(-1)
  if (last?.entry === entry && last.dealer === dealer && last.cause === cause && last.unit?.one === unit?.one)
    return last
  const harm = { entry, who, at, dealer, cause, unit, amount: 0, weight: 0 }
  harms.push(harm)
  return harm
}

/** Lays what followed on the harm that brought it, and gives that harm. */
function worsen(harms: Harm[], event: CharacterEvent, entry: Entry, weight: number): Harm {
  const last = harms.at(-1)
  const harm = last?.entry === entry ? last : harmBy(harms, event, entry, entry, null)
  harm.weight += weight
  return harm
}
