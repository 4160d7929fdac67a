import { countsAs } from '../../../../shared/roll-tables'
import { BOUT_TABLE, LEAVES, SUMMARY_TABLE } from '../../../../shared/rulesets/percentile/bouts'
import type { MadnessKind } from '../../../../shared/rulesets/percentile/madness'
import { HOUR, ROUND } from '../../../../shared/time'
import { rollEffect, rollUnder } from '../../../engine/rolling'
import { vetoOf } from '../conditions'
import { psycheOf, type PercentileTurn } from '../state'
import { begin, changeSanity, end, gainMythos } from './points'
import { fifthOf, isInsane, SHOCK, suffers, tallyOf } from './thresholds'

const FIRST_INSIGHT = 5
const IN_SUMMARY = { value: 1, label: 'tell it in summary', detail: 'Hours pass, as for someone alone.' }

/** Takes the points, and plays out all that follows from one loss. */
export function suffer(turn: PercentileTurn, who: string, points: number, mythos: boolean): void {
  const before = psycheOf(turn, who)
  const saved = points >= before.sanity && isVetoed(turn, who, 'permanent')
  changeSanity(turn, who, saved ? 1 - before.sanity : -points, 'horror')
  const lost = before.sanity - psycheOf(turn, who).sanity
  if (lost === 0 || lost === before.sanity) return

  if (!suffers(before, 'indefinite')) {
    const tally = tallyOf(before, turn.world.clock)
    turn.emit({ type: 'percentile/tallied', who, tally: { ...tally, points: tally.points + lost } })
  }
  const began = losesFifth(turn, who) || (!isInsane(before) && lost >= SHOCK && grasps(turn, who))
  if ((began || isInsane(before)) && !isVetoed(turn, who, 'bout'))
    beginBout(turn, who, turn.choose(who, 'percentile/telling', [IN_SUMMARY]) !== null)
  if (began && mythos) gainMythos(turn, who, before.initiated ? 1 : FIRST_INSIGHT, 'insanity')
}

/** Tells whether indefinite insanity began. */
function losesFifth(turn: PercentileTurn, who: string): boolean {
  const { points, from } = tallyOf(psycheOf(turn, who), turn.world.clock)
  const limit = fifthOf(from, turn.world.rules)
  if (points < limit) return false
  turn.emit({ type: 'percentile/fifth-lost', who, points, limit })
  if (isVetoed(turn, who, 'indefinite')) return false
  beginIndefinite(turn, who)
  return true
}

/** Tells whether temporary insanity began. */
function grasps(turn: PercentileTurn, who: string): boolean {
  const idea = rollUnder(turn, who, 'percentile/idea', psycheOf(turn, who).int)
  turn.emit({ type: 'percentile/idea', who, ...idea })
  if (!idea.passed || isVetoed(turn, who, 'temporary')) return false
  beginTemporary(turn, who)
  return true
}

function isVetoed(turn: PercentileTurn, who: string, kind: MadnessKind): boolean {
  const vetoed = turn.vetoes(who, vetoOf(kind))
  if (vetoed) turn.emit({ type: 'percentile/vetoed', who, kind })
  return vetoed
}

export function beginIndefinite(turn: PercentileTurn, who: string): void {
  end(turn, who, 'worse', ({ kind }) => kind === 'temporary')
  if (psycheOf(turn, who).tally) turn.emit({ type: 'percentile/tallied', who, tally: null })
  begin(turn, who, { kind: 'indefinite' })
}

export function beginTemporary(turn: PercentileTurn, who: string, seconds?: number): void {
  const length = seconds ?? HOUR * turn.roll(who, 'percentile/hours', '1d10')
  begin(turn, who, { kind: 'temporary', endsAt: turn.world.clock + length })
}

export function beginBout(turn: PercentileTurn, who: string, inSummary: boolean, seconds?: number): void {
  const [table, roll, unit] = inSummary
    ? [SUMMARY_TABLE, 'percentile/boutHours', HOUR]
    : [BOUT_TABLE, 'percentile/rounds', ROUND]
  const effect = rollEffect(turn, who, table)
  const length = seconds ?? unit * turn.roll(who, roll, '1d10')
  begin(turn, who, { kind: 'bout', effect, table, endsAt: turn.world.clock + length })
  const kind = LEAVES[countsAs(effect) ?? '']
  if (kind) begin(turn, who, { kind })
}
