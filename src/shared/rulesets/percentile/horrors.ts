import { z } from 'zod'
import { whole } from '../../fields'
import {
  describeLoss,
  LOSS_KIND_NAMES,
  lossHorror,
  lossThreat,
  lossThreatOf,
  type HorrorRules,
} from '../../threat'

const tome = z.object({
  initialGain: whole('The initial gain', 0, 99),
  fullGain: whole('The full gain', 0, 99),
  rating: whole('The rating', 0, 99),
})
export type Tome = z.output<typeof tome>

/** With a `tome` it is a reading: a first one, or a full `study`. */
export const CHECK_FIELDS = {
  mythos: z.boolean().optional(),
  tome: tome.optional(),
  study: z.boolean().optional(),
}

export const threat = lossThreat.extend({ type: z.literal('percentile/check'), ...CHECK_FIELDS })
export type PercentileThreat = z.output<typeof threat>

const horror = lossHorror.extend({ mythos: z.boolean().optional(), ...tome.partial().shape })
export type PercentileHorror = z.output<typeof horror>

export const isMythos = ({ kind, mythos }: PercentileHorror): boolean => mythos ?? kind !== 'shock'

export function tomeOf({ initialGain = 0, fullGain = initialGain, rating = 0 }: Partial<Tome>): Tome {
  return { initialGain, fullGain, rating }
}

/** From a pasted tome's "Mythos: +3/+7" and "Mythos Rating: 30". Null if it gives no gain. */
export function parseTome(text: string): Tome | null {
  const [, initial, full = initial] = /\bmythos[:* ]{1,6}\+(\d\d?)%?(?: ?\/ ?\+?(\d\d?))?/i.exec(text) ?? []
  const [, rating = 0] = /\b(?:mythos rating|MR)[:* ]{1,6}(\d\d?)\b/i.exec(text) ?? []
  return initial ? { initialGain: Number(initial), fullGain: Number(full), rating: Number(rating) } : null
}

/** "Mythos +2, or +5 by study under 21" */
export function describeTome({ initialGain, fullGain, rating }: Tome): string {
  const studied = rating > 0 && fullGain !== initialGain ? `, or +${fullGain} by study under ${rating}` : ''
  return `Mythos +${initialGain}${studied}`
}

export const percentileHorrors: HorrorRules<typeof threat, typeof horror> = {
  threat,
  horror,
  kinds: LOSS_KIND_NAMES,
  threatOf: (horror) => ({
    type: 'percentile/check',
    ...lossThreatOf(horror),
    ...(horror.kind === 'tome' ? { tome: tomeOf(horror) } : isMythos(horror) && { mythos: true }),
  }),
  describe: ({ loss, modifier, tome }) =>
    describeLoss(loss, modifier) + (tome ? `, ${describeTome(tome)}` : ''),
  brief: ({ loss }) => loss,
  likeness: ({ loss, study }) => (study ? [loss, 'study'] : [loss]),
}
