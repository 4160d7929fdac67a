import { z } from 'zod'
import {
  cut,
  describeCut,
  describeLoss,
  LOSS_KIND_NAMES,
  lossHorror,
  lossThreat,
  lossThreatOf,
  type HorrorRules,
} from '../../threat'

const threat = lossThreat.extend({ type: z.literal('check'), lingering: z.boolean().optional(), cut })
export type PlannedCheck = z.output<typeof threat>

const horror = lossHorror.extend({ lingering: z.boolean().default(false), cut })
export type D20Horror = z.output<typeof horror>

export const d20Horrors: HorrorRules<typeof threat, typeof horror> = {
  threat,
  horror,
  kinds: LOSS_KIND_NAMES,
  threatOf: (horror) => ({
    type: 'check',
    ...lossThreatOf(horror),
    ...(horror.lingering && { lingering: true }),
    ...(horror.cut && { cut: horror.cut }),
  }),
  describe: ({ loss, modifier, cut }) => [describeLoss(loss, modifier), ...describeCut(cut)].join(', '),
  brief: ({ loss }) => loss,
  likeness: ({ loss }) => [loss],
}
