import { z } from 'zod'
import { awardPoints } from '../../award'
import { checkModifier, formerly } from '../../threat'
import { cause, does, id, required, seconds, text, who, whole } from '../../fields'
import { LIMITS } from '../../limits'
import { MOST_MONTHS, USUAL_QUALITY } from './care'
import { CHECK_FIELDS } from './horrors'

const MOST_NAMED = 500

const scores = z.object({
  pow: whole('POW', 1, 200),
  int: whole('INT', 1, 200),
  sanity: whole('Sanity', 0, 99).optional(),
  mythos: whole('Mythos', 0, 99).optional(),
  luck: whole('Luck', 0, 99).optional(),
  unbeliever: z.boolean().optional(),
  /** The name of their key connection. */
  connection: text('The key connection').optional(),
  hardened: z.boolean().optional(),
  /** The Mythos has driven them insane before. */
  initiated: z.boolean().optional(),
  /** The points lost so far today. */
  tally: whole('The day’s tally', 0, 99).optional(),
})

const names = (label: string): z.ZodOptional<z.ZodArray<z.ZodString>> =>
  z.array(required(label)).max(MOST_NAMED).optional()

/** A file may bring a history with it. */
const entered = scores.extend({
  indefinite: z.boolean().optional(),
  usedTo: z
    .array(
      z.object({ creature: required('A creature'), points: whole('A creature’s total', 0, LIMITS.points) }),
    )
    .max(MOST_NAMED)
    .optional(),
  phobias: names('A phobia'),
  manias: names('A mania'),
})
export type Entered = z.output<typeof entered>

export const PERCENTILE_SCORES = { percentile: entered.optional() }

const patient = z.discriminatedUnion('setting', [
  z.object({ who: id, setting: z.literal('private') }),
  z.object({
    who: id,
    setting: z.literal('institution'),
    chance: whole('An institution’s quality', 5, 95).default(USUAL_QUALITY),
  }),
  z.object({ who: id, setting: z.literal('analysis'), chance: whole('The analyst’s skill', 1, 99) }),
])
export type Patient = z.output<typeof patient>

const monthsError = `Care must last a whole number of months from 1 to ${MOST_MONTHS}.`

export const PERCENTILE_COMMANDS = [
  does('percentile/check', {
    who,
    /** As typed or pasted. */
    loss: z.string(),
    cause,
    creature: required('The creature').optional(),
    modifier: checkModifier,
    formerly,
    ...CHECK_FIELDS,
    /** Game time that passed before it, unrecorded. */
    after: seconds.optional(),
  }),
  does('percentile/reality', { who }),
  does('percentile/believe', { who }),
  /** Forgets what a bout made them miss. */
  does('percentile/let-go', { who }),

  does('percentile/rest', { who }),
  does('percentile/award', { who, points: awardPoints, cause }),
  does('percentile/self-help', { who, key: z.boolean().optional() }),
  does('percentile/develop', { who }),
  does('percentile/care', {
    months: z.union([z.int().min(1, monthsError).max(MOST_MONTHS, monthsError), z.literal('cured')], {
      error: monthsError,
    }),
    patients: z
      .array(patient)
      .min(1, 'Care needs a patient.')
      .max(LIMITS.characters)
      .refine((all) => new Set(all.map(({ who }) => who)).size === all.length, 'A patient is named twice.'),
  }),

  /** A length that is left out is rolled. */
  does('percentile/impose', {
    who: id,
    kind: z.enum(['bout', 'summary', 'temporary', 'indefinite', 'phobia', 'mania']),
    name: text('The name').optional(),
    seconds: seconds.optional(),
  }),
  /** Gives a madness a new time left. With none, it ends. */
  does('percentile/alter', { who: id, madness: id, seconds }),
  /** Mends a mistake, and sets off no rule. A null `luck` takes the score away. */
  does('percentile/correct', {
    who: id,
    ...scores.partial().shape,
    luck: scores.shape.luck.nullable(),
    usedTo: entered.shape.usedTo,
  }),
] as const
