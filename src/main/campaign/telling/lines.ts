import { groupBy } from '../../../shared/collections'
import { HOUSE_RULE_NAMES, HOUSE_RULES, type HouseRule, type HouseRules } from '../../../shared/house-rules'
import { EFFECTS } from '../../../shared/rulesets/d20/insanity'
import { makeClock } from '../../../shared/time'
import type { Line, Tone } from '../../../shared/views'
import { count, list } from '../../../shared/words'
import type { CharacterEvent, GameEvent, SanitySource } from '../../engine/events'
import { nameIn, type World } from '../../engine/world'
import { phrase, type Phrase } from './phrases'

export type Sentence = Omit<Line, 'rolls'>

const GRAVITY: readonly Tone[] = ['plain', 'good', 'bad', 'grave']
const TOLD_AS_ONE: readonly SanitySource[] = ['slide', 'therapy', 'relapse']

/** An action's events as sentences: any for the table, then one for each character, in the cards' order. `world` is the one after it; given the one `before`, they say what changed. */
export function tell(events: readonly GameEvent[], world: World, before?: World): Sentence[] {
  const forTable = events.flatMap((event): Sentence[] => {
    const text = 'who' in event ? null : announcement(event, world)
    return text ? [{ who: null, name: '', text, tone: 'plain', topic: null }] : []
  })
  const byCharacter = groupBy(
    events.filter((event) => 'who' in event),
    ({ who }) => who,
  )
  const forParty = world.party.flatMap(({ id }) => {
    const own = byCharacter.get(id)
    return (own && sentence(id, own, world, before)) ?? []
  })
  return [...forTable, ...forParty]
}

function sentence(who: string, events: CharacterEvent[], world: World, before?: World): Sentence | null {
  const days = events.filter(({ type }) => type === 'treated').length
  const phrases = condense(events).flatMap((event) => phrase(event, world, before) ?? [])
  if (days > 0)
    phrases.unshift({ text: `has ${count(days, 'day')} of therapy`, tone: 'plain', topic: 'recovery' })
  if (days > 0 && !events.some(({ type }) => type === 'sanity-changed'))
    phrases.push({ text: 'regains nothing', tone: 'plain', topic: 'recovery' })
  if (phrases.length === 0) return null

  const gravest = phrases.reduce((a: Phrase, b) =>
    GRAVITY.indexOf(b.tone) >= GRAVITY.indexOf(a.tone) ? b : a,
  )
  const name = nameIn(world, who)
  return {
    who,
    name,
    text: `${name} ${list(phrases.map(({ text }) => text))}.`,
    tone: gravest.tone,
    topic: gravest.topic,
  }
}

/** A run of single points, as in a slide or a month of therapy, becomes one change. */
function condense(events: CharacterEvent[]): CharacterEvent[] {
  const told: CharacterEvent[] = []
  const runs = new Map<SanitySource, { change: number; sanity: number }>()
  for (const event of events) {
    if (event.type !== 'sanity-changed' || !TOLD_AS_ONE.includes(event.by)) {
      told.push(event)
      continue
    }
    const run = runs.get(event.by)
    if (run) Object.assign(run, { change: run.change + event.change, sanity: event.sanity })
    else {
      const first = { ...event }
      runs.set(event.by, first)
      told.push(first)
    }
  }
  return told
}

function announcement(event: Exclude<GameEvent, CharacterEvent>, world: World): string | null {
  switch (event.type) {
    case 'session-began':
      return `Session ${event.number} begins.`
    case 'time-passed':
      return event.stopped ? `The clock stops for a slide at ${makeClock(world.clock)}.` : null
    case 'replayed': {
      const needless = event.dropped > 0 ? ` ${count(event.dropped, 'action')} no longer applied.` : ''
      return `Played ${count(event.results, 'result')} again with the same dice.${needless}`
    }
    case 'rules-changed':
      return ruleChanges(event.rules)
    default:
      return null
  }
}

function ruleChanges(rules: Partial<HouseRules>): string | null {
  const changes = HOUSE_RULE_NAMES.filter((name) => name in rules).map((name) => {
    const rule: HouseRule = HOUSE_RULES[name]
    const value = rules[name]
    return `${rule.name}: ${typeof value === 'boolean' ? (value ? 'on' : 'off') : (rule.options?.[String(value)] ?? value)}.`
  })
  if (rules.veiled)
    changes.push(
      `Veiled: ${list(rules.veiled.map((effect) => EFFECTS[effect].name.toLowerCase())) || 'nothing'}.`,
    )
  return changes.join(' ') || null
}
