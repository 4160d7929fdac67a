import { z } from 'zod'
import { SYSTEMS } from './commands'
import { id, notes, required, text } from './fields'
import { plan } from './plans'

/** How much of a character the players' display shows. */
export const VISIBILITIES = ['hidden', 'name', 'words', 'numbers'] as const
export type Visibility = (typeof VISIBILITIES)[number]

const visibility = z.enum(VISIBILITIES)
const revealed = z.boolean()

function about<Subject extends string, Shape extends z.ZodRawShape>(
  subject: Subject,
  shape: Shape,
): z.ZodObject<{ about: z.ZodLiteral<Subject> } & Shape, z.core.$strict> {
  return z.strictObject({ about: z.literal(subject), ...shape })
}

/** What is written in the margins: journalled, but outside the undo stack. A field left out keeps its value. */
export const annotation = z.discriminatedUnion('about', [
  about('campaign', {
    name: required('The campaign’s name').optional(),
    system: z.enum(SYSTEMS).optional(),
    notes: notes.optional(),
    /** Who rolls: the app, or the players at the table. */
    dice: z.enum(['app', 'table']).optional(),
    visibility: visibility.optional(),
    /** Opening it lowers the room's curtain. Raising that clears this. */
    curtain: z.boolean().optional(),
  }),
  about('character', {
    id,
    notes: notes.optional(),
    /** Null follows the campaign. */
    visibility: visibility.nullable().optional(),
    portrait: z.hash('sha256').nullable().optional(),
  }),
  about('session', { id: z.int(), title: text('The title').optional(), notes: notes.optional() }),
  /** Revealing an entry reveals its cause. */
  about('entry', { id: z.int(), notes: notes.optional(), revealed: revealed.optional() }),
  /** An indefinite insanity, or the form of a permanent one or of a gauge's. */
  about('insanity', { id, revealed: revealed.optional() }),
  /** A scar has the id of the insanity that left it. */
  about('scar', {
    id,
    text: text('A scar', 2000).optional(),
    status: z.enum(['fresh', 'kept', 'dismissed']).optional(),
    revealed: revealed.optional(),
  }),
  /** Null deletes the plan. */
  about('plan', { id, plan: plan.nullable() }),
])

export type Annotation = z.output<typeof annotation>
export type AnnotationOf<Subject extends Annotation['about']> = Extract<Annotation, { about: Subject }>
