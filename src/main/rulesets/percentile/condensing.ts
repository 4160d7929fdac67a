import { sum } from '../../../shared/collections'
import { count } from '../../../shared/words'
import { phrase, type GameEvent, type Phrase } from '../../engine/events'
import { eventsOf } from './events'

/** Months of care are told as one change. The report has the rest. */
export function condense(parts: (GameEvent | Phrase)[]): (GameEvent | Phrase)[] {
  const events = parts.filter((part) => 'type' in part)
  const months = eventsOf(events, 'percentile/treated')
  if (months.length === 0) return parts
  const changes = eventsOf(events, 'percentile/sanity-changed')
  const setbacks = months.filter(({ outcome }) => outcome === 'setback').length
  const stay = `has ${count(months.length, 'month')} of care${setbacks > 0 ? ` with ${count(setbacks, 'setback')}` : ''}`
  const last = changes.at(-1)
  const change = sum(changes, (each) => each.change)
  return [
    phrase(stay, 'plain', 'percentile/recovery'),
    last && change !== 0 ? ({ ...last, change } as GameEvent) : phrase('regains nothing'),
    ...parts.filter((part) => !('type' in part) || part.type !== 'percentile/sanity-changed'),
  ]
}
