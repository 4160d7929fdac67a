import { sum } from '../../../shared/collections'
import { isTemporary } from '../../../shared/rulesets/d20/insanity'
import { sanityBand, sanityMeasure } from '../../campaign/measures/sanity'
import { eventsOf, isOwn } from './events'
import { isSliding, maximumSanity, suffers } from './rules/thresholds'
import type { D20World } from './state'

export const SANITY = sanityMeasure<D20World>({
  id: 'd20/sanity',
  read: ({ mind }) => mind?.sanity,
  maximum: ({ mind }) => (mind ? maximumSanity(mind.scores) : undefined),
  passing: (event) => (isOwn(event) && event.type === 'sanity-changed' ? event.sanity : undefined),
  mark(event) {
    if (!isOwn(event) || event.type !== 'insanity-began') return undefined
    if (isTemporary(event.insanity)) return 'temporary'
    return event.insanity.kind === 'permanent' ? 'permanent' : 'indefinite'
  },
  band({ mind }) {
    if (!mind || suffers(mind, 'permanent')) return 'lost'
    return isSliding(mind) ? 'slipping' : sanityBand(mind.sanity, mind.starting)
  },
  moved: ({ events, corrected }) =>
    sum(eventsOf(events, 'sanity-changed'), ({ by, change }) => (corrected && by === 'gm' ? 0 : change)),
})
