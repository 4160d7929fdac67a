import { z } from 'zod'
import { LIMITS } from '../../limits'
import {
  cut,
  describeCut,
  describeLoss,
  LOSS_KIND_NAMES,
  lossHorror,
  lossThreat,
  type HorrorRules,
} from '../../threat'
import { source, type Source } from './sources'

const threat = lossThreat
  .omit({ creature: true })
  .extend({ type: z.literal('bonds/check'), source: source.optional(), cut })
export type BondsThreat = z.output<typeof threat>

const horror = lossHorror.extend({ source: source.optional(), cut })
export type BondsHorror = z.output<typeof horror>

/** Creatures, tomes and spells are unnatural unless they say otherwise. A shock could be anything. */
export function sourceOf({ kind, source }: Pick<BondsHorror, 'kind' | 'source'>): Source | undefined {
  return source ?? (kind === 'shock' ? undefined : 'unnatural')
}

export const bondsHorrors: HorrorRules<typeof threat, typeof horror> = {
  threat,
  horror,
  kinds: LOSS_KIND_NAMES,
  threatOf: (horror) => ({
    type: 'bonds/check',
    loss: horror.loss,
    cause: horror.name,
    source: sourceOf(horror),
    ...(horror.formerly && { formerly: horror.formerly }),
    ...(horror.cut && { cut: horror.cut }),
  }),
  describe: ({ loss, modifier, source, cut }) =>
    [describeLoss(loss, modifier), ...(source ? [source] : []), ...describeCut(cut)].join(', '),
  brief: ({ loss }) => loss,
  // One with a name is still itself once it has been given its source.
  likeness: ({ loss, cause, source = '' }) => (cause ? [loss] : [loss, source]),
}

/** What a broken bond may cost. */
export function griefCheck(name: string): BondsThreat {
  return {
    type: 'bonds/check',
    loss: '0/1d4',
    source: 'helplessness',
    cause: `Losing ${name}`.slice(0, LIMITS.name),
  }
}
