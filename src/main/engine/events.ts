import { z } from 'zod'
import { outsider, PRESENCES, sheet } from '../../shared/commands'
import { id } from '../../shared/fields'
import { gaugeKind } from '../../shared/rulesets/gauges/fudge'
import { houseRules } from '../../shared/house-rules'
import { EFFECT_IDS, INSANITY_KINDS } from '../../shared/rulesets/d20/insanity'
import { LIMITS } from '../../shared/limits'
import { SPELL_IDS } from '../../shared/rulesets/d20/spells'

const int = z.int()
const name = z.string()
const effect = z.enum(EFFECT_IDS)
const ward = z.enum(['calm', 'blank'])
const scores = z.object({ base: int, drain: int, damage: int, boost: int, cut: int })
const insanity = z.object({
  id,
  kind: z.enum(INSANITY_KINDS),
  effect: effect.nullable(),
  beganAt: int,
  endsAt: int.nullable(),
})
/** `roll` is null where the GM only said how it went. */
const test = { passed: z.boolean(), roll: int.nullable() }

function event<Type extends string, Shape extends z.ZodRawShape>(
  type: Type,
  shape: Shape,
): z.ZodObject<{ type: z.ZodLiteral<Type>; at: z.ZodInt } & Shape> {
  return z.object({ type: z.literal(type), at: int.min(0), ...shape })
}

const who = id

/** One outcome, at game time `at`. These are what the journal stores: change one only with a migration. */
export const gameEvent = z.discriminatedUnion('type', [
  event('session-began', { number: int }),
  event('session-ended', { number: int }),
  event('time-passed', { seconds: int, stopped: z.boolean() }),
  event('rules-changed', { rules: houseRules.partial() }),
  event('outsider-met', { outsider }),
  event('therapy-day', { healer: name, hours: int }),
  /** `dropped` counts the actions that no longer had anything to act on. */
  event('replayed', { results: int, dropped: int }),
  event('gauge-defined', { kind: gaugeKind }),
  event('gauge-withdrawn', { kind: id }),

  event('joined', { who, sheet, notes: name }),
  event('edited', { who, changes: sheet.partial() }),
  event('presence-changed', {
    who,
    presence: z.enum(PRESENCES),
    standIn: id.nullable(),
    standInWas: z.enum(PRESENCES).optional(),
  }),

  event('mind-entered', { who, scores, starting: int, sanity: int, sanityGiven: z.boolean() }),
  event('scores-changed', { who, scores, starting: int }),
  event('checked', { who, target: int, ...test }),
  event('spared', { who, by: z.enum(['no-loss', 'mind-blank', 'permanent']) }),
  event('softened', { who, by: z.enum(['resistance', 'habituation', 'gm']), from: int, to: int }),
  event('habituated', { who, habituation: z.array(z.object({ creature: name, points: int })) }),
  event('loss-held', { who, points: int }),
  event('sanity-changed', {
    who,
    by: z.enum([
      'horror',
      'held',
      'slide',
      'relapse',
      'maximum',
      'level',
      'award',
      'therapy',
      'care',
      'spell',
      'atonement',
      'gm',
    ]),
    change: int,
    sanity: int,
    tallied: z.literal(true).optional(),
    /** The GM did not type this score: it followed a corrected Wisdom. */
    derived: z.literal(true).optional(),
  }),
  event('shock-withstood', { who }),
  event('tally-filled', { who, points: int, already: z.boolean() }),
  event('tally-corrected', { who, points: int }),
  event('vetoed', { who, insanity: z.enum(['temporary', 'indefinite', 'permanent']) }),
  event('insanity-began', { who, insanity }),
  event('insanity-altered', { who, insanity }),
  event('insanity-ended', { who, insanity, by: z.enum(['time', 'care', 'spell', 'gm']) }),
  event('slide-began', { who }),
  event('slide-stopped', { who }),

  event('cared-for', { who, healer: name, bonus: int, ...test }),
  event('treated', { who, roll: int, bonus: int, outcome: z.enum(['gain', 'nothing', 'relapse']) }),
  event('spell-received', { who, spell: z.enum(SPELL_IDS), xp: int }),
  event('ward-began', { who, ward, until: int }),
  event('ward-ended', { who, ward }),
  event('atoned', { who, losses: z.array(id), points: int, quest: name.nullable() }),
  event('quest-finished', { who, quest: name }),

  event('gauge-set', {
    who,
    kind: id,
    size: z.object({
      traits: z.array(name),
      doubled: z.boolean(),
      fixed: int.nullable(),
      boxes: int.min(1).max(LIMITS.boxes),
    }),
  }),
  event('gauge-removed', { who, kind: id }),
  /** `opponent` and `resist` are each side's total. */
  event('opposed', { who, kind: id, opponent: int, resist: int, offence: int, defence: int, marks: int }),
  event('marked', { who, kind: id, change: int, marks: int.min(0), from: int, level: int }),
  event('gauge-form-set', { who, kind: id, form: z.object({ id, effect }).nullable() }),
  event('final-state-set', { who, kind: id, declared: z.boolean() }),
])

export type GameEvent = z.output<typeof gameEvent>
export type EventOf<Type extends GameEvent['type']> = Extract<GameEvent, { type: Type }>
export type CharacterEvent = Extract<GameEvent, { who: string }>
export type SanitySource = EventOf<'sanity-changed'>['by']

export function eventsOf<Type extends GameEvent['type']>(
  events: readonly GameEvent[],
  type: Type,
): EventOf<Type>[] {
  return events.filter((event): event is EventOf<Type> => event.type === type)
}

export function eventsAbout(events: readonly GameEvent[], who: string): CharacterEvent[] {
  return events.filter((event): event is CharacterEvent => 'who' in event && event.who === who)
}
