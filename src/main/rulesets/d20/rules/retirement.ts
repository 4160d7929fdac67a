import { inStory } from '../../../../shared/party'
import type { D20Character, D20Turn, Mind, Minded } from '../state'
import { endInsanities } from './insanity'
import { stopSlide } from './points'
import { forgetCreatures } from './softening'

const over = (end: number | null, clock: number): boolean => end !== null && end <= clock

/** The clock passes the retired by, so what has run out meanwhile is still in their record. This leaves it out. */
export function mindAt(character: Minded, clock: number): Mind {
  const { mind } = character
  if (inStory(character)) return mind
  return {
    ...mind,
    nextBeat: null,
    insanities: mind.insanities.filter(({ endsAt }) => !over(endsAt, clock)),
    ...(over(mind.calm, clock) && { calm: null }),
    ...(over(mind.blank, clock) && { blank: null, held: 0 }),
  }
}

/** Whoever leaves the story stops sliding. Whoever is back in it finds that time has passed. */
export function leaveOrReturn(turn: D20Turn, former: D20Character): void {
  const { clock } = turn.world
  const { id: who, mind } = former
  if (!mind) return
  stopSlide(turn, who)
  endInsanities(turn, who, 'time', ({ endsAt }) => over(endsAt, clock))
  for (const ward of ['calm', 'blank'] as const)
    if (over(mind[ward], clock)) turn.emit({ type: 'ward-ended', who, ward })
  if (!inStory(former)) forgetCreatures(turn, who)
}
