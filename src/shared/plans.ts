import { z } from 'zod'
import { required, text } from './fields'

const horror = z.object({
  name: text('The horror’s name'),
  loss: text('The loss', 1000),
  creature: text('The creature').optional(),
  lingering: z.boolean().optional(),
})

/** An adventure in preparation: scenes more than an hour apart, each a list of horrors. */
export const plan = z.object({
  name: required('The plan’s name'),
  scenes: z.array(z.object({ name: text('The scene’s name'), horrors: z.array(horror) })),
})
export type Plan = z.output<typeof plan>
