import type { Insanity } from '../../../shared/rulesets/d20/insanity'
import { SPELLS } from '../../../shared/rulesets/d20/spells'
import { capital } from '../../../shared/words'
import type { CharacterEvent, EventOf, SanitySource } from '../../engine/events'
import { kindOf } from '../../rulesets/gauges/rules/gauge'
import { phrase } from '../telling/phrases'
import type { Entry, Timeline } from '../timeline'
import { FALLS, lose, mark, worsen, type Blow } from './blows'

export interface Bout {
  insanity: Insanity
  /** Null if it began before the span, or has not ended in it. */
  began: Blow | null
  ended: EventOf<'insanity-ended'> | null
}

export type Sums = Map<string, { times: number; points: number }>

/** All that befell one character over a span. */
export interface Account {
  blows: Blow[]
  bouts: Map<string, Bout>
  slides: number
  /** Forms of insanity and final states that a gauge brought, or that were lifted. */
  crises: string[]
  /** Boxes, by the gauge's name. */
  erased: Map<string, number>
  therapy: { days: number; points: number; relapses: number }
  /** By the name of the care, spell or reward. */
  help: Sums
  rewards: Sums
  /** What else moved Sanity, which no check, treatment or reward accounts for. */
  others: Sums
}

const WEIGHTS = { short: 5, long: 8, indefinite: 15, slide: 20, permanent: 100 }
const OTHER_CHANGES: Partial<Record<SanitySource, string>> = {
  held: 'the end of mind blank',
  ...FALLS,
  gm: 'a correction',
}
const REWARDS: Partial<Record<SanitySource, string>> = { level: 'new level', award: 'story award' }

export function emptyAccount(): Account {
  const therapy = { days: 0, points: 0, relapses: 0 }
  return {
    blows: [],
    bouts: new Map(),
    slides: 0,
    crises: [],
    erased: new Map(),
    therapy,
    help: new Map(),
    rewards: new Map(),
    others: new Map(),
  }
}

/** By character, in one pass. With `only`, nobody else's is kept. */
export function accountsOf(
  timeline: Timeline,
  entries: readonly Entry[],
  only?: string,
): Map<string, Account> {
  const accounts = new Map<string, Account>()
  for (const entry of entries) {
    for (const event of entry.record.events) {
      if (!('who' in event) || (only !== undefined && event.who !== only)) continue
      let account = accounts.get(event.who)
      if (!account) accounts.set(event.who, (account = emptyAccount()))
      enter(account, event, entry, timeline)
    }
  }
  return accounts
}

function enter(account: Account, event: CharacterEvent, entry: Entry, timeline: Timeline): void {
  const { blows } = account
  switch (event.type) {
    case 'sanity-changed':
      lose(blows, event, entry, timeline)
      return explain(account, event, entry)
    case 'marked': {
      if (event.change > 0) return mark(blows, event, entry)
      const { name } = kindOf(entry.world, event.kind)
      account.erased.set(name, (account.erased.get(name) ?? 0) - event.change)
      return
    }
    case 'insanity-began': {
      const { insanity } = event
      const began = worsen(blows, event, entry, WEIGHTS[insanity.kind])
      account.bouts.set(insanity.id, { insanity, began, ended: null })
      return
    }
    case 'insanity-altered':
    case 'insanity-ended': {
      const { insanity } = event
      const began = account.bouts.get(insanity.id)?.began ?? null
      account.bouts.set(insanity.id, {
        insanity,
        began,
        ended: event.type === 'insanity-ended' ? event : null,
      })
      return
    }
    case 'slide-began':
      account.slides++
      worsen(blows, event, entry, WEIGHTS.slide)
      return
    case 'gauge-form-set':
      account.crises.push(capital(phrase(event, entry.world)?.text ?? ''))
      if (event.form) worsen(blows, event, entry, WEIGHTS.indefinite)
      return
    case 'final-state-set':
      account.crises.push(capital(phrase(event, entry.world)?.text ?? ''))
      if (event.declared) worsen(blows, event, entry, WEIGHTS.permanent)
      return
    case 'treated':
      account.therapy.days++
      if (event.outcome === 'relapse') account.therapy.relapses++
      return
    case 'cared-for':
      return add(account.help, (event.passed ? '' : 'failed ') + helpIn(entry), 1, 0)
    case 'spell-received':
    case 'quest-finished':
      return add(account.help, helpIn(entry), 1, 0)
  }
}

function explain(account: Account, { by, change }: EventOf<'sanity-changed'>, entry: Entry): void {
  const [reward, other] = [REWARDS[by], OTHER_CHANGES[by]]
  if (reward) add(account.rewards, reward, 1, change)
  else if (other) add(account.others, other, 0, change)
  else if (by === 'therapy' || by === 'relapse') account.therapy.points += change
  else if (by !== 'horror') add(account.help, helpIn(entry), 0, change)
}

function helpIn({ record: { command } }: Entry): string {
  if (command.type === 'cast') return SPELLS[command.spell].name.toLowerCase()
  return command.type === 'finish-quest' ? 'a quest of atonement' : 'immediate care'
}

function add(sums: Sums, name: string, times: number, points: number): void {
  const sum = sums.get(name) ?? { times: 0, points: 0 }
  sums.set(name, { times: sum.times + times, points: sum.points + points })
}
