import { z } from 'zod'
import { awardPoints } from '../../award'
import { cause, does, effectId, id, required, seconds, who, whole } from '../../fields'
import { LIMITS } from '../../limits'
import { checkModifier, cut, formerly } from '../../threat'
import { THERAPY_LIMITS } from './healing'
import { INSANITY_KINDS } from './insanity'
import { SPELL_IDS } from './spells'

const score = (label: string): z.ZodInt => whole(label, 0, LIMITS.score)
const wisdom = whole('Wisdom', 1, LIMITS.score)
const sanity = whole('Sanity', -LIMITS.score, 99)
const healRanks = score('Heal ranks')
const healBonus = whole('The Heal bonus', -LIMITS.score, LIMITS.score)
const effect = effectId

export const D20_SHEET = {
  level: { schema: score('The level'), label: 'level', say: (level: number) => `is now level ${level}` },
  healRanks: { schema: healRanks, label: 'Heal ranks' },
  healBonus: { schema: healBonus, label: 'Heal bonus' },
  /** The ability score that stands in for Wisdom on Will saves. */
  substitute: { schema: score('The substitute ability').nullable(), label: 'substitute ability' },
}

/** A character with no Wisdom has no Sanity score. */
export const D20_SCORES = {
  wisdom: wisdom.optional(),
  sanity: sanity.optional(),
  drain: score('Drain').optional(),
  damage: score('Damage').optional(),
}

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
    .max(THERAPY_LIMITS.patients, `A therapist can take at most ${THERAPY_LIMITS.patients} patients.`),
})
export type TherapyGroup = z.output<typeof therapyGroup>

const daysError = `Downtime must be a whole number of days from 1 to ${THERAPY_LIMITS.downtimeDays} (ten years).`

export const casting = does('cast', {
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
})

export const D20_COMMANDS = [
  does('check', {
    who,
    /** As typed or pasted. */
    loss: z.string(),
    cause,
    /** The kind of creature, for resistance and habituation. */
    creature: required('The creature').optional(),
    modifier: checkModifier,
    lingering: z.boolean().optional(),
    cut,
    formerly,
    /** Game time that passed before it, unrecorded. */
    after: seconds.optional(),
  }),
  /** With no `insanity`, snapping out treats the oldest episode. */
  does('care', {
    healer,
    who: id,
    aim: z.enum(['snap-out', 'stabilise']),
    insanity: id.optional(),
    allowUnfit: z.boolean().optional(),
  }),
  does('downtime', {
    days: z.union(
      [z.int().min(1, daysError).max(THERAPY_LIMITS.downtimeDays, daysError), z.literal('restored')],
      {
        error: daysError,
      },
    ),
    /** It runs until this character's last insanity has ended, and `days` is the most that may take. */
    until: id.optional(),
    groups: z.array(therapyGroup).max(LIMITS.characters),
    allowUnfit: z.boolean().optional(),
  }),
  does('wake', { who: id }),
  does('level', { who }),
  does('award', { who, points: awardPoints, cause }),
  /** Each is the new total. */
  does('scores', {
    who: id,
    base: score('Wisdom').optional(),
    drain: score('Drain').optional(),
    damage: score('Damage').optional(),
    boost: score('The boost').optional(),
    cut: score('The cut').optional(),
  }),
  casting,
  does('finish-quest', { who: id, quest: required('The quest') }),

  /** Whatever is left out is rolled. */
  does('impose', {
    who: id,
    kind: z.enum(INSANITY_KINDS),
    effect: effect.optional(),
    seconds: seconds.optional(),
  }),
  /** Gives an insanity a new time left or a new form, which may be `roll`. */
  does('alter', {
    who: id,
    insanity: id,
    seconds: seconds.optional(),
    effect: effect.optional(),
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
] as const
