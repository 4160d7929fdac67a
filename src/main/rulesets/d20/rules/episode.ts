import { SHORT_UP_TO } from '../../../../shared/rulesets/d20/insanity'
import { rollUnder, type Rolled } from '../../../engine/rolling'
import { minded, type D20Turn } from '../state'
import { beginInsanity } from './insanity'
import { slideIfFallen, subtract } from './points'
import { breakingLoss, presentWisdom, shockThreshold, suffers, tallyOf, target } from './thresholds'

export function rollSanity(turn: D20Turn, who: string, name: string, modifier = 0): Rolled {
  return rollUnder(turn, who, name, target(minded(turn, who)) + modifier)
}

/** One loss and all that follows from it: the point of no return, or else shock, the tally and the slide. */
export function sufferEpisode(turn: D20Turn, who: string, points: number, by: 'horror' | 'held'): void {
  const { rules, clock } = turn.world
  const { mind } = minded(turn, who)
  const tally = tallyOf(mind, clock, rules)
  if (!subtract(turn, who, points, by, rules.indefiniteWindow === 'hour')) return

  if (points >= shockThreshold(mind.scores, rules)) shock(turn, who, points > presentWisdom(mind.scores))
  if (points >= breakingLoss(mind.sanity, tally, rules)) fillTally(turn, who, tally + points)
  slideIfFallen(turn, who)
}

function shock(turn: D20Turn, who: string, severe: boolean): void {
  if (rollSanity(turn, who, 'shock').passed) return turn.emit({ type: 'shock-withstood', who })
  if (turn.vetoes(who, 'temporary')) return turn.emit({ type: 'vetoed', who, insanity: 'temporary' })
  const long = (severe && turn.world.rules.severeShockIsLong) || turn.roll(who, 'kind', '1d100') > SHORT_UP_TO
  beginInsanity(turn, who, long ? 'long' : 'short')
}

function fillTally(turn: D20Turn, who: string, points: number): void {
  const already = suffers(minded(turn, who).mind, 'indefinite')
  turn.emit({ type: 'tally-filled', who, points, already })
  if (already) return
  if (turn.vetoes(who, 'indefinite')) return turn.emit({ type: 'vetoed', who, insanity: 'indefinite' })
  beginInsanity(turn, who, 'indefinite')
}
