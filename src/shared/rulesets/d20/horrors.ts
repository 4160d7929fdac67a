import { z } from 'zod'
import {
  describeLoss,
  LOSS_KIND_NAMES,
  lossHorror,
  lossThreat,
  lossThreatOf,
  type HorrorRules,
} from '../../threat'

const threat = lossThreat.extend({ type: z.literal('check'), lingering: z.boolean().optional() })
export type PlannedCheck = z.output<typeof threat>

const horror = lossHorror.extend({ lingering: z.boolean().default(false) })
export type D20Horror = z.output<typeof horror>

export const d20Horrors: HorrorRules<typeof threat, typeof horror> = {
  threat,
  horror,
  kinds: LOSS_KIND_NAMES,
  threatOf: (horror) => ({
    type: 'check',
    ...lossThreatOf(horror),
    ...(horror.lingering && { lingering: true }),
  }),
  describe: ({ loss, modifier }) => describeLoss(loss, modifier),
  brief: ({ loss }) => loss,
  likeness: ({ loss }) => [loss],
}
