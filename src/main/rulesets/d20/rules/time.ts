import { ROUND } from '../../../../shared/time'
import { list, signed } from '../../../../shared/words'
import { coreEventsOf } from '../../../engine/core-events'
import { nameIn } from '../../../engine/world'
import { eventsOf } from '../events'
import { minded, type D20Character, type D20Turn, type Mind } from '../state'
import { sufferEpisode } from './episode'
import { endInsanities } from './insanity'
import { stopSlide, subtract } from './points'
import { overrule } from './softening'
import { isSliding, suffers } from './thresholds'

/** When an insanity or a spell on this character next ends. */
function nextEnding(mind: Mind): number {
  const wards = Math.min(mind.calm ?? Infinity, mind.blank ?? Infinity)
  return mind.insanities.reduce((first, { endsAt }) => Math.min(first, endsAt ?? Infinity), wards)
}

export function nextDue({ mind }: D20Character): number {
  return mind
    ? Math.min(nextEnding(mind), (mind.blank === null ? mind.nextBeat : null) ?? Infinity)
    : Infinity
}

/** Does what is due now for one character, endings first. Tells whether their slide began or resumed. */
export function settle(turn: D20Turn, who: string): boolean {
  const now = turn.world.clock
  const { mind } = minded(turn, who)
  endInsanities(turn, who, 'time', ({ endsAt }) => endsAt === now)
  if (mind.calm === now) turn.emit({ type: 'ward-ended', who, ward: 'calm' })

  if (mind.blank === now) {
    turn.emit({ type: 'ward-ended', who, ward: 'blank' })
    if (isSliding(mind)) turn.emit({ type: 'slide-began', who })
    const held = mind.held > 0 ? overrule(turn, who, mind.held) : 0
    if (held > 0) sufferEpisode(turn, who, held, 'held')
    return isSliding(minded(turn, who).mind)
  }
  if (mind.blank === null && mind.nextBeat === now) {
    subtract(turn, who, 1, 'slide')
    // A veto leaves the slide no point to take, and it would stay due for ever.
    if (minded(turn, who).mind.nextBeat === now) stopSlide(turn, who)
  }
  return false
}

/** What more than a round would cost those who are sliding; null if nothing. */
export function slideWarning(turn: D20Turn): string | null {
  if (!coreEventsOf(turn.events, 'time-passed').some(({ seconds }) => seconds > ROUND)) return null
  const beats = eventsOf(turn.events, 'sanity-changed').filter(({ by }) => by === 'slide')
  const fates = [...new Map(beats.map(({ who, sanity }) => [who, sanity]))].map(([who, sanity]) => {
    const name = nameIn(turn.world, who)
    return suffers(minded(turn, who).mind, 'permanent')
      ? `${name} would be lost to permanent insanity`
      : `${name} would slide to ${signed(sanity)}`
  })
  return fates.length > 0 ? `${list(fates)}.` : null
}
