import { z } from 'zod'
import { sheet, SHEET_FIELDS, type Sheet } from '../../shared/commands'
import { id } from '../../shared/fields'
import { HOUSE_RULE_NAMES, HOUSE_RULES, houseRules, type HouseRules } from '../../shared/house-rules'
import { PRESENCES } from '../../shared/party'
import { ownTable } from '../../shared/own-tables'
import { effectOf } from '../../shared/roll-tables'
import { SHARED_RULESETS } from '../../shared/rulesets'
import type { HouseRule } from '../../shared/rulesets/house-rule'
import type { SharedRuleset } from '../../shared/rulesets/ruleset'
import { COUNTED_IN_ROUNDS, ROUND } from '../../shared/time'
import { count, keysOf, list } from '../../shared/words'
import { eventDeclarers, eventReaders, phrase, type EventIn, type Phrase } from './events'
import { nameIn, type World } from './world'

const { characterEvent, worldEvent } = eventDeclarers<World>()

const int = z.int()
const presence = z.enum(PRESENCES)

const PRESENCE = {
  present: 'is with the party',
  away: 'is away',
  benched: 'is benched',
  retired: 'retires',
  dead: 'dies',
  deleted: 'is deleted',
}

export const CORE_EVENTS = {
  'session-began': worldEvent(
    { number: int },
    {
      apply: (_, { number }) => ({ session: { number, open: true } }),
      say: ({ number }) => `Session ${number} begins.`,
    },
  ),
  'session-ended': worldEvent(
    { number: int },
    { apply: (_, { number }) => ({ session: { number, open: false }, round: 0 }), say: null },
  ),
  'time-passed': worldEvent(
    { seconds: int, stopped: z.boolean() },
    {
      apply: ({ round }, { seconds }) => ({ round: roundAfter(round, seconds) }),
      say: ({ stopped }) => (stopped ? `The clock stops for ${STOPS_FOR}.` : null),
    },
  ),
  'rules-changed': worldEvent(
    { rules: houseRules.partial() },
    {
      apply: (world, { rules }) => ({ rules: { ...world.rules, ...rules } }),
      say: ({ rules }) => ruleChanges(rules),
    },
  ),
  'table-changed': worldEvent(
    { table: id, own: ownTable.nullable() },
    {
      apply({ tables }, { table, own }) {
        const { [table]: former, ...others } = tables
        return { tables: own ? { ...others, [table]: own } : others }
      },
      say: ({ own }) =>
        own
          ? `The campaign has its own, of ${count(own.rows.length, 'row')} on ${own.dice}.`
          : 'The standard table applies.',
    },
  ),
  /** `dropped` counts the actions that no longer had anything to act on. */
  replayed: worldEvent(
    { results: int, dropped: int },
    {
      apply: null,
      say: ({ results, dropped }) =>
        `Played ${count(results, 'result')} again with the same dice.` +
        (dropped > 0 ? ` ${count(dropped, 'action')} no longer applied.` : ''),
    },
  ),
  /** `Rulebook.evolve` has just made room for them. */
  joined: characterEvent(
    { sheet: sheet.partial().required({ name: true }), notes: z.string(), unseen: z.boolean().optional() },
    {
      apply: (_, { sheet, notes, unseen = false }) => ({ ...sheet, notes, unseen }),
      say: ({ sheet, unseen }) =>
        phrase(
          (sheet.companion ? 'joins as a companion' : 'joins the party') +
            (unseen ? ', unseen by the players' : ''),
        ),
      players: null,
    },
  ),
  edited: characterEvent(
    { changes: sheet.partial() },
    { apply: (_, { changes }) => changes, say: ({ changes }) => edited(changes), players: null },
  ),
  'presence-changed': characterEvent(
    { presence, standIn: id.nullable(), standInWas: presence.optional() },
    {
      apply: (former, { presence, standIn, standInWas, at }) => ({
        presence,
        standIn,
        standInWas,
        since: presence === former.presence ? former.since : at,
      }),
      say: ({ presence, standIn }, world) =>
        phrase(
          PRESENCE[presence] + (standIn ? `, with ${nameIn(world, standIn)} standing in` : ''),
          presence === 'dead' ? 'grave' : 'plain',
        ),
      players: null,
    },
  ),
}

export type CoreEvent = EventIn<typeof CORE_EVENTS>

export const { eventsOf: coreEventsOf } = eventReaders<CoreEvent>(CORE_EVENTS)

const STOPS_FOR = SHARED_RULESETS.flatMap(({ stopsClockFor }: SharedRuleset) => stopsClockFor ?? []).join(
  ' or ',
)

/** What happened before the first round passed was round 1. */
function roundAfter(round: number, seconds: number): number {
  if (seconds < ROUND) return round
  return seconds < COUNTED_IN_ROUNDS ? Math.max(round, 1) + Math.floor(seconds / ROUND) : 0
}

function edited(changes: Partial<Sheet>): Phrase | null {
  const changed = keysOf(SHEET_FIELDS).filter((field) => field in changes)
  const [first] = changed
  if (first === undefined) return null
  const alone = changed.length === 1 && SHEET_FIELDS[first].say?.(changes[first])
  return phrase(alone || `has their ${list(changed.map((field) => SHEET_FIELDS[field].label))} changed`)
}

function ruleChanges(rules: Partial<HouseRules>): string {
  const changes = HOUSE_RULE_NAMES.filter((name) => name in rules).map((name) => {
    const rule: HouseRule = HOUSE_RULES[name]
    const value = rules[name]
    return `${rule.name}: ${typeof value === 'boolean' ? (value ? 'on' : 'off') : (rule.options?.[String(value)] ?? value)}.`
  })
  const veiled = rules.veiled?.map((effect) => effectOf(effect).name.toLowerCase())
  return [...changes, ...(veiled ? [`Veiled: ${list(veiled) || 'nothing'}.`] : [])].join(' ')
}
