import { z } from 'zod'
import { id, required, text } from './fields'
import { opposition } from './rulesets/gauges/fudge'

export const PLAN_LIMITS = { scenes: 300, horrors: 300, loss: 4000 } as const

const horror = z.object({
  cause: text('The horror’s name').optional(),
  /** The log entry that it was run as. The planner's odds are for the horrors still to come. */
  ran: z.int().optional(),
})

/** The command that runs a horror, lacking only who meets it. */
const plannedHorror = z.discriminatedUnion('type', [
  horror.extend({
    type: z.literal('check'),
    loss: text('The loss', PLAN_LIMITS.loss),
    creature: required('The creature').optional(),
    lingering: z.boolean().optional(),
  }),
  horror.extend({
    type: z.literal('oppose'),
    ...opposition,
  }),
])
export type PlannedHorror = z.output<typeof plannedHorror>
export type PlannedCheck = Extract<PlannedHorror, { type: 'check' }>
export type PlannedOpposition = Extract<PlannedHorror, { type: 'oppose' }>

const tooMany = `A plan can have at most ${PLAN_LIMITS.horrors} horrors. Split it in two.`

const scene = z.object({
  name: text('The scene’s name').default(''),
  horrors: z.array(plannedHorror).max(PLAN_LIMITS.horrors, tooMany),
})
export type Scene = z.output<typeof scene>

/** The horrors of one scene share an hour, and scenes are more than an hour apart. */
export const scenes = z
  .array(scene)
  .max(PLAN_LIMITS.scenes, `A plan can have at most ${PLAN_LIMITS.scenes} scenes. Split it in two.`)
  .refine((all) => all.flatMap(({ horrors }) => horrors).length <= PLAN_LIMITS.horrors, tooMany)

/** An adventure in preparation. */
export const plan = z.object({ name: required('The plan’s name'), scenes })
export type Plan = z.output<typeof plan>

/** Where a horror stands in a campaign's plans. */
export const slot = z.object({ plan: id, scene: z.int().min(0), place: z.int().min(0) })
export type Slot = z.output<typeof slot>
