import { z } from 'zod'
import { id, required, text } from './fields'
import { threatWith } from './horror'
import { LONGEST_LOSS } from './threat'

export const PLAN_LIMITS = { scenes: 300, horrors: 300, loss: LONGEST_LOSS } as const

const plannedHorror = threatWith({
  /** The log entry that it was run as. The planner's odds are for the horrors still to come. */
  ran: z.int().optional(),
})
export type PlannedHorror = z.output<typeof plannedHorror>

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
