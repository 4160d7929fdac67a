import type { StaleResults } from '../../../shared/views'
import { eventsAbout } from '../../engine/events'
import type { Campaign } from '../campaign'
import { staleResults } from '../stale'
import { tell } from '../telling/lines'
import { causeOf, titleOf } from '../telling/titles'

const NAMED = 5

export function staleView({ timeline }: Campaign): StaleResults | null {
  const stale = staleResults(timeline)
  if (!stale || !timeline.latest) return null
  const named = stale.results.slice(-NAMED).map((entry) => {
    const { id, record, before, world } = entry
    const [line] = tell(eventsAbout(record.events, stale.who), world, before)
    const session = stale.replayable.includes(entry) ? '' : ` (session ${record.session})`
    return { id, text: `${causeOf(record.command) || titleOf(entry)}${session}: ${line?.text ?? ''}` }
  })
  return {
    entry: timeline.latest.id,
    named,
    more: stale.results.length > NAMED,
    replayable: stale.replayable.length,
  }
}
