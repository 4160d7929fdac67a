import { sum } from '../../../shared/collections'
import { sanityBand, sanityMeasure } from '../../campaign/measures/sanity'
import { eventsOf, isOwn } from './events'
import { maximumSanity, MOST_SANITY } from './rules/thresholds'
import type { PercentileWorld } from './state'

export const SANITY = sanityMeasure<PercentileWorld>({
  id: 'percentile/sanity',
  read: ({ percentile }) => percentile?.sanity,
  maximum: ({ percentile }) => (percentile ? maximumSanity(percentile) : undefined),
  passing: (event) => (isOwn(event) && event.type === 'percentile/sanity-changed' ? event.sanity : undefined),
  mark(event) {
    if (!isOwn(event) || event.type !== 'percentile/madness-began') return undefined
    const { kind } = event.madness
    return kind === 'temporary' || kind === 'indefinite' || kind === 'permanent' ? kind : undefined
  },
  band: ({ percentile }) =>
    percentile?.sanity ? sanityBand(percentile.sanity, Math.min(MOST_SANITY, percentile.pow)) : 'lost',
  moved: ({ events, corrected }) =>
    sum(eventsOf(events, 'percentile/sanity-changed'), ({ by, change }) =>
      corrected && by === 'gm' ? 0 : change,
    ),
})
