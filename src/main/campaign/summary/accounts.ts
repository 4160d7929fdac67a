import type { Insanity } from '../../../shared/insanity'
import { SPELLS } from '../../../shared/spells'
import { capital } from '../../../shared/words'
import type { CharacterEvent, EventOf, SanitySource } from '../../rules/events'
import { kindOf } from '../../rules/gauges/gauge'
import { phrase } from '../telling/phrases'
import type { Entry } from '../timeline'

/** What one action did to one character. */
export interface Blow {
  entry: Entry
  who: string
  points: number
  /** Marks on the gauge that the action names. */
  boxes: number
  /** The points and boxes, and more for what they led to. */
  weight: number
}

export interface Bout {
  insanity: Insanity
  /** Null if it began before the span, or has not ended in it. */
  began: Entry | null
  ended: EventOf<'insanity-ended'> | null
}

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
  help: Map<string, { times: number; points: number }>
  rewards: Map<string, { times: number; points: number }>
}

const WEIGHTS = { short: 5, long: 8, indefinite: 15, slide: 20, permanent: 100 }
const HARMS: readonly SanitySource[] = ['horror', 'held', 'slide', 'maximum']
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
  }
}

/** By character, in one pass. With `only`, nobody else's is kept. */
export function accountsOf(entries: readonly Entry[], only?: string): Map<string, Account> {
  const accounts = new Map<string, Account>()
  for (const entry of entries) {
    for (const event of entry.record.events) {
      if (!('who' in event) || (only !== undefined && event.who !== only)) continue
      let account = accounts.get(event.who)
      if (!account) accounts.set(event.who, (account = emptyAccount()))
      enter(account, event, entry)
    }
  }
  return accounts
}

function enter(account: Account, event: CharacterEvent, entry: Entry): void {
  switch (event.type) {
    case 'sanity-changed':
      return HARMS.includes(event.by)
        ? strike(account, event, entry, -event.change, 0)
        : recover(account, event, entry)
    case 'marked': {
      if (event.change > 0) return strike(account, event, entry, 0, event.change)
      const { name } = kindOf(entry.world, event.kind)
      account.erased.set(name, (account.erased.get(name) ?? 0) - event.change)
      return
    }
    case 'insanity-began':
      account.bouts.set(event.insanity.id, { insanity: event.insanity, began: entry, ended: null })
      return strike(account, event, entry, 0, 0, WEIGHTS[event.insanity.kind])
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
      return strike(account, event, entry, 0, 0, WEIGHTS.slide)
    case 'gauge-form-set':
      account.crises.push(capital(phrase(event, entry.world)?.text ?? ''))
      return event.form ? strike(account, event, entry, 0, 0, WEIGHTS.indefinite) : undefined
    case 'final-state-set':
      account.crises.push(capital(phrase(event, entry.world)?.text ?? ''))
      return event.declared ? strike(account, event, entry, 0, 0, WEIGHTS.permanent) : undefined
    case 'treated':
      account.therapy.days++
      if (event.outcome === 'relapse') account.therapy.relapses++
      return
    case 'cared-for':
    case 'spell-received':
    case 'quest-finished':
      return add(account.help, helpIn(entry), 1, 0)
  }
}

function strike(
  { blows }: Account,
  { who }: CharacterEvent,
  entry: Entry,
  points: number,
  boxes: number,
  more = 0,
): void {
  let blow = blows.at(-1)
  if (blow?.entry !== entry) blows.push((blow = { entry, who, points: 0, boxes: 0, weight: 0 }))
  blow.points += points
  blow.boxes += boxes
  blow.weight += points + boxes + more
}

function recover(account: Account, { by, change }: EventOf<'sanity-changed'>, entry: Entry): void {
  const reward = REWARDS[by]
  if (reward) add(account.rewards, reward, 1, change)
  else if (by === 'therapy' || by === 'relapse') account.therapy.points += change
  else if (by !== 'gm') add(account.help, helpIn(entry), 0, change)
}

function helpIn({ record: { command } }: Entry): string {
  if (command.type === 'cast') return SPELLS[command.spell].name.toLowerCase()
  return command.type === 'finish-quest' ? 'a quest of atonement' : 'immediate care'
}

function add(sums: Account['help'], name: string, times: number, points: number): void {
  const sum = sums.get(name) ?? { times: 0, points: 0 }
  sums.set(name, { times: sum.times + times, points: sum.points + points })
}
