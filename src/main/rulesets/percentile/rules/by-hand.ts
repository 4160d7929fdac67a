import { definedIn } from '../../../../shared/collections'
import type { CommandOf } from '../../../../shared/commands'
import { refuse } from '../../../../shared/result'
import type { Entered } from '../../../../shared/rulesets/percentile/commands'
import { psycheOf, type PercentileTurn, type Psyche, type Sheet } from '../state'
import { beginBout, beginIndefinite, beginTemporary } from './insanity'
import { begin, changeSanity, end, judgeHardening, requireOutOfBout, requireReachable } from './points'
import { isInsane, maximumSanity, suffers, tallyOf } from './thresholds'

const BLANK = {
  mythos: 0,
  luck: null,
  unbeliever: false,
  connection: '',
  hardened: false,
  initiated: false,
  usedTo: [],
}

export function enter(turn: PercentileTurn, who: string, entered: Entered): void {
  const { pow, int, sanity: given = pow, tally, indefinite, phobias = [], manias = [], ...rest } = entered
  const sheet: Sheet = { ...BLANK, ...definedIn(rest), pow, int }
  const sanity = Math.min(given, maximumSanity(sheet))
  turn.emit({ type: 'percentile/entered', who, sheet, sanity })
  for (const name of phobias) begin(turn, who, { kind: 'phobia', name })
  for (const name of manias) begin(turn, who, { kind: 'mania', name })
  if (sanity === 0) begin(turn, who, { kind: 'permanent' })
  else if (indefinite) begin(turn, who, { kind: 'indefinite' })
  else if (tally) setTally(turn, who, tally)
  judgeHardening(turn, who)
}

/** One that is not running begins now, from Sanity plus its points. */
function setTally(turn: PercentileTurn, who: string, points: number): void {
  const psyche = psycheOf(turn, who)
  const running = tallyOf(psyche, turn.world.clock)
  const tally = points > 0 ? { ...running, points, from: running.from + points - running.points } : null
  turn.emit({ type: 'percentile/tallied', who, tally, corrected: true })
}

/** A correction is no loss and no gain. It alone can bring someone back from 0. */
export function correct(turn: PercentileTurn, command: CommandOf<'percentile/correct'>): void {
  const { type, who, sanity: given, tally, ...scores } = command
  const { name, percentile: before } = turn.character(who)
  if (!before) {
    const { pow, int, luck } = scores
    if (pow === undefined || int === undefined)
      refuse('no-sanity', `${name} needs POW and INT together: enter both under “Correct a mistake”.`, 'int')
    return enter(turn, who, { ...scores, pow, int, luck: luck ?? undefined, sanity: given, tally })
  }

  const changes = definedIn(scores)
  const maximum = maximumSanity({ ...before, ...changes })
  if (given !== undefined && given > maximum)
    refuse('impossible-sanity', `Mythos holds ${name}’s Sanity to ${maximum} at most.`, 'sanity')
  if (Object.keys(changes).length > 0) turn.emit({ type: 'percentile/corrected', who, changes })
  const sanity = Math.min(
    maximum,
    given ?? (isUntouched(turn, who, before) ? psycheOf(turn, who).pow : before.sanity),
  )
  changeSanity(turn, who, sanity - before.sanity, 'gm')
  if (sanity > 0) end(turn, who, 'gm', ({ kind }) => kind === 'permanent')

  if (tally === undefined) return
  if (sanity === 0 || suffers(before, 'indefinite'))
    refuse('no-tally', `Nothing is tallied for ${name} during this insanity.`, 'tally')
  setTally(turn, who, tally)
}

/** Until play has moved it, Sanity that came from POW follows a corrected POW or Mythos. */
function isUntouched({ setting }: PercentileTurn, who: string, psyche: Psyche): boolean {
  const isBookkeeping = ({ record }: { record: { command: { type: string } } }): boolean =>
    !setting.timeline.rulebook.command(record.command).news
  return (
    psyche.sanity === Math.min(psyche.pow, maximumSanity(psyche)) &&
    setting.timeline.byCharacter.of(who).every(isBookkeeping)
  )
}

export function impose(
  turn: PercentileTurn,
  { who, kind, name, seconds }: CommandOf<'percentile/impose'>,
): void {
  const psyche = requireReachable(turn, who)
  if (seconds === 0) refuse('no-time', 'It must last for some time.', 'seconds')
  if (kind === 'phobia' || kind === 'mania') return begin(turn, who, { kind, ...(name && { name }) })
  if (kind === 'bout' || kind === 'summary') {
    requireOutOfBout(turn, who)
    return beginBout(turn, who, kind === 'summary', seconds)
  }
  if (kind === 'temporary' ? isInsane(psyche) : suffers(psyche, kind))
    refuse('already-insane', `${turn.character(who).name} is already insane.`, 'kind')
  if (kind === 'temporary') beginTemporary(turn, who, seconds)
  else beginIndefinite(turn, who)
}

export function alter(
  turn: PercentileTurn,
  { who, madness: id, seconds }: CommandOf<'percentile/alter'>,
): void {
  const madness =
    requireReachable(turn, who).madnesses.find((each) => each.id === id) ??
    refuse('unknown-insanity', `That is already over for ${turn.character(who).name}.`, 'madness')
  if (seconds === 0) return end(turn, who, 'gm', (each) => each === madness)
  if (madness.endsAt === null) refuse('no-timer', 'That has no timer.', 'seconds')
  turn.emit({
    type: 'percentile/madness-altered',
    who,
    madness: { ...madness, endsAt: turn.world.clock + seconds },
  })
}
