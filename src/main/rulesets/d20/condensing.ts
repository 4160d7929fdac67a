import { count } from '../../../shared/words'
import { phrase, type GameEvent, type Phrase } from '../../engine/events'
import { isOwn } from './events'
import type { SanitySource } from './state'

const TOLD_AS_ONE: readonly SanitySource[] = ['slide', 'therapy', 'relapse']

/** A run of single points, as in a slide or a month of therapy, becomes one change. */
export function condense(parts: (GameEvent | Phrase)[]): (GameEvent | Phrase)[] {
  const condensed: (GameEvent | Phrase)[] = []
  const runs = new Map<SanitySource, { change: number; sanity: number }>()
  let [days, changes] = [0, 0]
  for (const part of parts) {
    const event = 'type' in part && isOwn(part) ? part : null
    if (event?.type === 'treated') days++
    if (event?.type === 'sanity-changed') changes++
    if (event?.type !== 'sanity-changed' || !TOLD_AS_ONE.includes(event.by)) {
      condensed.push(part)
      continue
    }
    const run = runs.get(event.by)
    if (run) Object.assign(run, { change: run.change + event.change, sanity: event.sanity })
    else {
      const first = { ...event }
      runs.set(event.by, first)
      condensed.push(first)
    }
  }
  if (days === 0) return condensed
  const fruitless = changes === 0 ? [phrase('regains nothing', 'plain', 'recovery')] : []
  return [phrase(`has ${count(days, 'day')} of therapy`, 'plain', 'recovery'), ...condensed, ...fruitless]
}
