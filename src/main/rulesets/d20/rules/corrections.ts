import type { CommandOf } from '../../../../shared/commands'
import { refuse } from '../../../../shared/result'
import { signed } from '../../../../shared/words'
import { minded, type D20Turn, type Mind, type Scores } from '../state'
import { setSanity, stopSlide } from './points'
import { maximumSanity, noReturn, sanityFor, suffers } from './thresholds'

interface FirstScores {
  wisdom: number
  sanity?: number
  drain?: number
  damage?: number
}

function boundsOf(turn: D20Turn, scores: Scores): { least: number; most: number } {
  return { least: noReturn(scores, turn.world.rules) + 1, most: maximumSanity(scores) }
}

function requirePossible(turn: D20Turn, who: string, scores: Scores, sanity: number, field: string): void {
  const { least, most } = boundsOf(turn, scores)
  if (sanity >= least && sanity <= most) return
  const range = `from ${signed(least)} to ${most}, not ${signed(sanity)}`
  refuse(
    'impossible-sanity',
    `With Wisdom ${scores.base}, ${turn.character(who).name}’s Sanity can be ${range}.`,
    field,
  )
}

export function enterMind(
  turn: D20Turn,
  who: string,
  { wisdom, sanity: given, drain = 0, damage = 0 }: FirstScores,
  field: string,
): void {
  const scores = { base: wisdom, drain, damage, boost: 0, cut: 0 }
  const sanity = given ?? maximumSanity(scores)
  requirePossible(turn, who, scores, sanity, field)
  turn.emit({
    type: 'mind-entered',
    who,
    scores,
    starting: sanityFor(wisdom),
    sanity,
    sanityGiven: given !== undefined,
  })
}

/** A correction sets off no rule: no fall, no shock, no slide. */
export function correct(turn: D20Turn, { who, wisdom, sanity, starting, tally }: CommandOf<'correct'>): void {
  if (!turn.character(who).mind && wisdom !== undefined)
    return enterMind(turn, who, { wisdom, sanity }, 'sanity')
  const { name, mind } = minded(turn, who)
  const frozen = suffers(mind, 'permanent')
  const scores = { ...mind.scores, base: wisdom ?? mind.scores.base }
  const start = startAfter(mind, scores)

  if (sanity !== undefined && sanity !== mind.sanity) {
    if (frozen) refuse('frozen', `${name}’s Sanity is frozen: end the permanent insanity first.`, 'sanity')
    requirePossible(turn, who, scores, sanity, 'sanity')
  }
  if (wisdom !== undefined || starting !== undefined)
    turn.emit({ type: 'scores-changed', who, scores, starting: starting ?? start })
  if (!frozen && (wisdom !== undefined || sanity !== undefined)) {
    const { least, most } = boundsOf(turn, scores)
    const corrected = Math.max(least, Math.min(most, sanity ?? carried(mind, most)))
    setSanity(turn, who, corrected, 'gm', sanity === undefined ? { derived: true } : {})
    if (corrected > 0) stopSlide(turn, who)
  }
  if (tally !== undefined) turn.emit({ type: 'tally-corrected', who, points: tally })
}

/** Sanity under a corrected maximum, with the losses kept. A score that the GM typed moves only if it was above it. */
function carried({ sanity, given, scores }: Mind, maximum: number): number {
  const former = maximumSanity(scores)
  return sanity + (given === null ? maximum - former : Math.min(0, maximum - Math.min(given, former)))
}

/** Starting Sanity follows a corrected Wisdom only if it was worked out from the wrong one. */
function startAfter(mind: Mind, { base }: Scores): number {
  return mind.starting === sanityFor(mind.scores.base) ? sanityFor(base) : mind.starting
}
