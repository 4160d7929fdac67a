import { makeDuration } from '../../../../shared/time'
import { capital, list, modifier, signed } from '../../../../shared/words'
import { eventsAbout } from '../../../engine/events'
import { nameIn } from '../../../engine/world'
import { nameOf } from '../conditions'
import { eventsOf, ownEvents, type D20Event } from '../events'
import type { D20Turn } from '../state'

/** What a spell does to each target, short enough to compare ten at a glance: "+6 to 70 · ends Fainted · 600 XP" */
export function gistOf(turn: D20Turn): string[] {
  const targets = eventsOf(turn.events, 'spell-received')
  return targets.map(({ who, xp }) => {
    const events = ownEvents(eventsAbout(turn.events, who))
    const ended = eventsOf(events, 'insanity-ended').map(({ insanity }) => nameOf(insanity))
    const parts = [
      ...events.map(part),
      ended.length > 0 && `ends ${list(ended)}`,
      xp > 0 && `${signed(xp)} XP`,
    ]
    const gist = parts.filter(Boolean).join(' · ') || 'no effect now'
    return targets.length > 1 ? `${nameIn(turn.world, who)}: ${gist}` : capital(gist)
  })
}

function part(event: D20Event): string | null {
  switch (event.type) {
    case 'sanity-changed':
      return `${modifier(event.change)} to ${signed(event.sanity)}`
    case 'slide-stopped':
      return 'stops the slide'
    case 'ward-began':
      return `${event.ward === 'calm' ? 'calmed' : 'shielded'} for ${makeDuration(event.until - event.at)}`
    case 'atoned':
      return event.quest === null ? null : `${modifier(event.points)} after the quest`
    default:
      return null
  }
}
