import { z } from 'zod'
import { id, notes, required, text, who, whole } from './fields'
import { gaugeKind, opposition, trait } from './rulesets/gauges/fudge'
import { houseRules } from './house-rules'
import { EFFECT_IDS, INSANITY_KINDS } from './rulesets/d20/insanity'
import { LIMITS } from './limits'
import { SPELL_IDS } from './rulesets/d20/spells'
import { DAY } from './time'

export const SYSTEMS = ['d20', 'fudge', 'both'] as const
export type System = (typeof SYSTEMS)[number]

export const PRESENCES = ['present', 'away', 'benched', 'retired'] as const
export type Presence = (typeof PRESENCES)[number]

const score = (label: string): z.ZodInt => whole(label, 0, LIMITS.score)
const wisdom = whole('Wisdom', 1, LIMITS.score)
const sanity = whole('Sanity', -LIMITS.score, 99)
const healRanks = score('Heal ranks')
const healBonus = whole('The Heal bonus', -LIMITS.score, LIMITS.score)
const effect = z.enum(EFFECT_IDS)
const cause = text('The cause').optional()
const timeError = `Time must be whole seconds, forwards, and at most ${LIMITS.advanceYears} years.`
export const seconds = z
  .int({ error: timeError })
  .min(0, timeError)
  .max(LIMITS.advanceYears * 366 * DAY, timeError)

/** The parts of a character that can be edited without setting off a rule. */
export const sheet = z.object({
  name: required('The name'),
  player: text('The player'),
  level: score('The level'),
  healRanks,
  healBonus,
  /** The ability score that stands in for Wisdom on Will saves. */
  substitute: score('The substitute ability').nullable(),
  traits: z.array(trait).max(LIMITS.traits, `A character can have at most ${LIMITS.traits} traits.`),
})
export type Sheet = z.output<typeof sheet>

/** A character with no Wisdom has no Sanity score: only gauges. */
export const newCharacter = sheet.partial().extend({
  name: sheet.shape.name,
  wisdom: wisdom.optional(),
  sanity: sanity.optional(),
  drain: score('Drain').optional(),
  damage: score('Damage').optional(),
  notes: notes.optional(),
})
export type NewCharacter = z.output<typeof newCharacter>

export const party = z
  .array(newCharacter)
  .max(LIMITS.characters, `A campaign holds at most ${LIMITS.characters} characters.`)

export const outsider = z.object({ name: required('The healer’s name'), healRanks, healBonus })
export type Outsider = z.output<typeof outsider>

/** A party member's id, or someone from outside the party. */
export const healer = z.union([id, outsider], {
  error: 'Choose a healer, or give an outsider’s name, ranks and bonus.',
})
export type Healer = z.output<typeof healer>

export const therapyGroup = z.object({
  healer,
  patients: z
    .array(id)
    .min(1, 'A therapist needs a patient.')
    .max(LIMITS.patients, `A therapist can take at most ${LIMITS.patients} patients.`),
})
export type TherapyGroup = z.output<typeof therapyGroup>

const daysError = `Downtime must be a whole number of days from 1 to ${LIMITS.downtimeDays} (ten years).`

function does<Type extends string, Shape extends z.ZodRawShape>(
  type: Type,
  shape: Shape,
): z.ZodObject<{ type: z.ZodLiteral<Type> } & Shape, z.core.$strict> {
  return z.strictObject({ type: z.literal(type), ...shape })
}

/** Everything that the GM can do to the game. Each is one record and one undo. */
export const command = z.discriminatedUnion('type', [
  does('join', { party: party.min(1, 'Add at least one character.') }),
  does('edit', { who: id, changes: sheet.partial() }),
  /** A benched character may have a stand-in: someone already in the campaign, or someone new. */
  does('presence', { who, presence: z.enum(PRESENCES), standIn: z.union([id, newCharacter]).optional() }),
  does('start-session', { after: seconds.default(0) }),
  does('end-session', {}),
  does('house-rules', { rules: houseRules.partial() }),

  does('check', {
    who,
    /** As typed or pasted. */
    loss: z.string(),
    cause,
    /** The kind of creature, for resistance and habituation. */
    creature: required('The creature').optional(),
    lingering: z.boolean().optional(),
    /** Game time that passed before it, unrecorded. */
    after: seconds.optional(),
  }),
  does('advance', { seconds }),
  /** With no `insanity`, snapping out treats the oldest episode. */
  does('care', {
    healer,
    who: id,
    aim: z.enum(['snap-out', 'stabilise']),
    insanity: id.optional(),
    allowUnfit: z.boolean().optional(),
  }),
  does('downtime', {
    days: z.union([z.int().min(1, daysError).max(LIMITS.downtimeDays, daysError), z.literal('restored')], {
      error: daysError,
    }),
    groups: z.array(therapyGroup).max(LIMITS.characters),
    allowUnfit: z.boolean().optional(),
  }),
  does('level', { who }),
  does('award', { who, points: whole('An award', 0, LIMITS.points), cause }),
  /** Each is the new total. */
  does('scores', {
    who: id,
    base: score('Wisdom').optional(),
    drain: score('Drain').optional(),
    damage: score('Damage').optional(),
    boost: score('The boost').optional(),
    cut: score('The cut').optional(),
  }),
  does('cast', {
    spell: z.enum(SPELL_IDS),
    who,
    casterLevel: whole('The caster level', 1, LIMITS.score).optional(),
    /** Restoration: fewer points than the caster level allows. */
    points: whole('The points', 0, LIMITS.points).optional(),
    /** Lesser restoration: which episode, if not the oldest. */
    insanity: id.optional(),
    /** Atonement: ids from `play.losses`, and the quest that the refund waits for. */
    losses: z.array(id).max(LIMITS.rolls).optional(),
    quest: required('The quest').optional(),
  }),
  does('finish-quest', { who: id, quest: required('The quest') }),

  /** Whatever is left out is rolled. */
  does('impose', {
    who: id,
    kind: z.enum(INSANITY_KINDS),
    effect: effect.optional(),
    seconds: seconds.optional(),
  }),
  /** Gives an insanity a new time left or a new form. */
  does('alter', {
    who: id,
    insanity: id,
    seconds: seconds.optional(),
    effect: z.union([effect, z.literal('roll')]).optional(),
  }),
  does('end-insanity', { who: id, insanity: id }),
  /** Mends a mistake, and sets off no rule. Wisdom for a character who has none gives them a Sanity score. */
  does('correct', {
    who: id,
    wisdom: wisdom.optional(),
    sanity: sanity.optional(),
    starting: whole('Starting Sanity', 0, 99).optional(),
    tally: whole('The tally', 0, LIMITS.points).optional(),
  }),
  does('reset-habituation', { who, creature: required('The creature').optional() }),

  /** Adds a gauge or resizes it. A governing trait given with a level is supplied to whoever lacks it. */
  does('gauge', {
    who,
    kind: id,
    traits: z
      .array(z.union([trait.shape.name, trait], { error: 'A governing trait needs a name.' }))
      .max(2, 'A gauge has at most two governing traits.')
      .default([]),
    doubled: z.boolean().default(false),
    fixed: whole('Boxes in a level', 1, LIMITS.boxes).optional(),
  }),
  does('remove-gauge', { who, kind: id }),
  /** With no id it is a new kind. */
  does('define-gauge', { kind: gaugeKind.partial({ id: true }) }),
  does('remove-gauge-kind', { kind: id }),
  does('oppose', {
    who,
    ...opposition,
    /** The character is using a psychic power, and `opponent` is its difficulty. */
    power: z.boolean().optional(),
    cause,
    after: seconds.optional(),
  }),
  /** Negative boxes erase. */
  does('mark', { who, kind: id, boxes: whole('Boxes', -LIMITS.marks, LIMITS.marks), cause }),
  /** Null takes the form away. */
  does('gauge-form', { who: id, kind: id, effect: z.union([effect, z.literal('roll')]).nullable() }),
  does('final-state', { who: id, kind: id, declared: z.boolean() }),
])

/** A command as a window writes it. */
export type CommandInput = z.input<typeof command>
export type Command = z.output<typeof command>
export type CommandType = Command['type']
export type CommandOf<Type extends CommandType> = Extract<Command, { type: Type }>
