import type { PercentileCard, PercentileTable } from '../../../shared/rulesets/percentile/views'
import { LossCheck } from '../../play/loss-check.svelte'
import { viewsAs } from '../../state/table.svelte'

export const { table, party, cardOf } = viewsAs<PercentileTable>()

export const hasPsyche = (card: PercentileCard): boolean => card.percentile !== null

/** They have Sanity left. */
export const isReachable = (card?: PercentileCard): boolean => !!card?.percentile?.sanity

export const reachableAmong = (who: string[]): string[] => who.filter((id) => isReachable(cardOf(id)))

export const inBout = ({ percentile }: PercentileCard): boolean =>
  !!percentile?.madnesses.some(({ kind }) => kind === 'bout')

export const lossCheck = new LossCheck({
  threat: (horror) => ({ ...horror, type: 'percentile/check' }),
  // A book is not met again by a slip of the finger.
  recent: () =>
    table()
      .recentThreats.filter((threat) => threat.type === 'percentile/check')
      .filter(({ tome }) => !tome),
  plays: hasPsyche,
})
