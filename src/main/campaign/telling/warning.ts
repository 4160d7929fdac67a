import { ROUND } from '../../../shared/time'
import { list, signed } from '../../../shared/words'
import { eventsOf } from '../../engine/events'
import { suffers } from '../../rulesets/d20/rules/thresholds'
import type { Turn } from '../../engine/turn'
import { nameIn } from '../../engine/world'

/** What more than a round would cost those who are sliding; null if nothing. */
export function slideWarning(turn: Turn): string | null {
  if (!eventsOf(turn.events, 'time-passed').some(({ seconds }) => seconds > ROUND)) return null
  const beats = eventsOf(turn.events, 'sanity-changed').filter(({ by }) => by === 'slide')
  const fates = [...new Map(beats.map(({ who, sanity }) => [who, sanity]))].map(([who, sanity]) => {
    const name = nameIn(turn.world, who)
    return suffers(turn.minded(who).mind, 'permanent')
      ? `${name} would be lost to permanent insanity`
      : `${name} would slide to ${signed(sanity)}`
  })
  return fates.length > 0 ? `${list(fates)}.` : null
}
