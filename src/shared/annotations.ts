import { z } from 'zod'
import { calendar } from './calendar'
import { id, notes, required, text } from './fields'
import { LIMITS } from './limits'
import { plan } from './plans'
import type { RulesetId } from './rulesets'
import { chosenRulesets } from './rulesets/choosing'
import { message, sentWhisper } from './whispers'

/** How much of a character the players' display shows. */
export const VISIBILITIES = ['hidden', 'name', 'words', 'numbers'] as const
export type Visibility = (typeof VISIBILITIES)[number]

const visibility = z.enum(VISIBILITIES)
const revealed = z.boolean()
/** Its own player knows of it, though the rest may not. */
const told = z.boolean()
/** How much a player sees of their own character. */
const ownVisibility = visibility.nullable()

function about<Subject extends string, Shape extends z.ZodRawShape>(
  subject: Subject,
  shape: Shape,
): z.ZodObject<{ about: z.ZodLiteral<Subject> } & Shape, z.core.$strict> {
  return z.strictObject({ about: z.literal(subject), ...shape })
}

const aboutCampaign = about('campaign', {
  name: required('The campaign’s name').optional(),
  rulesets: chosenRulesets.optional(),
  notes: notes.optional(),
  /** Who rolls: the app, or the players at the table. */
  dice: z.enum(['app', 'table']).optional(),
  visibility: visibility.optional(),
  /** Null follows the display. */
  ownVisibility: ownVisibility.optional(),
  /** What the GM has put on the display. */
  notice: message.nullable().optional(),
  /** Null counts the days. */
  calendar: calendar.nullable().optional(),
  /** Opening it lowers the room's curtain. Raising that clears this. */
  curtain: z.boolean().optional(),
})

const aboutTheRest = [
  about('character', {
    id,
    notes: notes.optional(),
    /** Null follows the campaign. */
    visibility: visibility.nullable().optional(),
    ownVisibility: ownVisibility.optional(),
    portrait: z.hash('sha256').nullable().optional(),
  }),
  about('session', {
    id: z.int(),
    title: text('The title').optional(),
    notes: notes.optional(),
    /** These two are written for the players. */
    publicTitle: text('The title').optional(),
    recap: text('The recap', LIMITS.notes).optional(),
  }),
  /** Revealing an entry reveals its cause. */
  about('entry', { id: z.int(), notes: notes.optional(), revealed: revealed.optional() }),
  /** A condition that is a secret. */
  about('insanity', {
    id,
    revealed: revealed.optional(),
    told: told.optional(),
    /** Its symptoms lie dormant, and off the display, until this game time or the GM's cue. */
    showsAt: z
      .union([z.int().min(0), z.literal('cue')], 'Say when the symptoms show.')
      .nullable()
      .optional(),
  }),
  /** The GM's own name and words for a condition, by its `key`. `revealed` gives players an open one's name. */
  about('wording', {
    id: z.string().max(500),
    name: text('The name').optional(),
    words: text('The description', 2000).optional(),
    revealed: revealed.optional(),
  }),
  /** A scar has the id of the insanity that left it. */
  about('scar', {
    id,
    text: text('A scar', 2000).optional(),
    status: z.enum(['fresh', 'kept', 'dismissed']).optional(),
    revealed: revealed.optional(),
    told: told.optional(),
  }),
  /** Its id is random, since players are sent it. */
  about('whisper', {
    id,
    sent: sentWhisper.optional(),
    readBy: z.array(id).max(LIMITS.characters).optional(),
    takenBack: z.boolean().optional(),
  }),
  /** Null deletes the plan. */
  about('plan', { id, plan: plan.nullable() }),
  /** What the play screen shows beneath the party. */
  about('tonight', { show: z.enum(['plan', 'chart']).optional(), plan: id.optional() }),
  /** A horror of the library. */
  about('horror', { id, pinned: z.boolean() }),
] as const

/** Notes and settings: journalled, but outside the undo stack. A field left out keeps its value. */
export const annotation = z.discriminatedUnion('about', [aboutCampaign, ...aboutTheRest])

/** Format 1 stored one of these as `system`, where there is now a list of `rulesets`. */
const SYSTEMS: Record<string, RulesetId[]> = { d20: ['d20'], fudge: ['gauges'], both: ['d20', 'gauges'] }

export const storedAnnotation = z.discriminatedUnion('about', [
  aboutCampaign.extend({ system: z.enum(Object.keys(SYSTEMS)).optional() }),
  ...aboutTheRest,
])

/** Reads an annotation or a folder's label of any format as one of today's. */
export function upgraded<Stored extends object>(stored: Stored): Stored {
  const { system, ...rest }: { system?: string } = stored
  return system === undefined ? stored : ({ ...rest, rulesets: SYSTEMS[system] } as Stored)
}

export type Annotation = z.output<typeof annotation>
export type AnnotationOf<Subject extends Annotation['about']> = Extract<Annotation, { about: Subject }>
