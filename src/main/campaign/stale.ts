import type { CommandOf } from '../../shared/commands'
import { refuse } from '../../shared/result'
import type { KnownRoll } from '../../shared/rolls'
import type { Outcome } from '../../shared/views'
import { eventsAbout, type GameEvent } from '../engine/events'
import { findCharacter, type World } from '../engine/world'
import { maximumSanity } from '../rulesets/d20/rules/thresholds'
import type { Mind } from '../rulesets/d20/state'
import type { Moment } from './acting'
import type { Campaign } from './campaign'
import { replay } from './replaying'
import { latestFirst, type Entry, type Timeline } from './timeline'

/** How far back results are looked for, so that a correction costs the same in any campaign. */
const REACH = 500

/** The results that a correction has left standing on a wrong score. */
export interface Stale {
  who: string
  /** The corrections to this character that end the log, oldest first. */
  run: Entry[]
  /** Oldest first. */
  results: Entry[]
  /** Those of the results that are of this session. */
  replayable: Entry[]
}

const mindIn = (world: World, who: string): Mind | null => findCharacter(world, who)?.mind ?? null

function corrects({ record: { command, corrections = [] } }: Entry, who: string): boolean {
  return [command, ...corrections].some(
    (made) =>
      made.type === 'correct' &&
      made.who === who &&
      (made.wisdom ?? made.sanity ?? made.starting) !== undefined,
  )
}

function restsOnScores(event: GameEvent): boolean {
  if (event.type === 'sanity-changed') return event.by !== 'gm'
  return event.type === 'checked' || event.type === 'treated'
}

export function staleResults({ entries, latest, byCharacter }: Timeline): Stale | null {
  if (latest?.record.command.type !== 'correct' || latest.replay) return null
  const { who } = latest.record.command
  const recent = entries.slice(-REACH)
  const plain = (entry: Entry): boolean =>
    entry.record.command.type === 'correct' && !entry.replay && corrects(entry, who)
  const run = recent.slice(recent.findLastIndex((entry) => !plain(entry)) + 1)
  const [opening = latest] = run
  const [wrong, right] = [mindIn(opening.before, who), mindIn(latest.world, who)]
  if (!wrong || !right) return null
  const sameWisdom = wrong.scores.base === right.scores.base
  if (sameWisdom && wrong.sanity === right.sanity && wrong.starting === right.starting) return null

  const results: Entry[] = []
  for (const entry of latestFirst(byCharacter.of(who).slice(-REACH))) {
    if (entry.id >= opening.id) continue
    // A wrong Wisdom was wrong from the start. Nothing says how old a wrong Sanity is.
    if (sameWisdom && entry.record.session < latest.record.session) break
    if (corrects(entry, who) || mindIn(entry.before, who)?.scores.base !== wrong.scores.base) break
    if (eventsAbout(entry.record.events, who).some(restsOnScores)) results.unshift(entry)
  }
  const replayable = results.filter(
    ({ id, record }) => record.session === latest.record.session && id >= (recent[0]?.id ?? 0),
  )
  return results.length > 0 ? { who, run, results, replayable } : null
}

/** The corrections as one, as it would have been made before `first`. A corrected Sanity was out by as much then. */
function backdated({ who, run }: Stale, first: Entry): CommandOf<'correct'> {
  const { tally, sanity, ...scores } = run.reduce<CommandOf<'correct'>>(
    (all, { record: { command } }) => (command.type === 'correct' ? { ...all, ...command } : all),
    { type: 'correct', who },
  )
  const [then, wrong] = [first, run[0]].map((entry) => entry && mindIn(entry.before, who))
  if (sanity === undefined || !then || !wrong) return scores
  const most = maximumSanity({ ...then.scores, base: scores.wisdom ?? then.scores.base })
  return { ...scores, sanity: Math.min(most, then.sanity + sanity - wrong.sanity) }
}

export function replayCorrected(
  campaign: Campaign,
  id: number,
  answers: KnownRoll[],
  moment: Moment,
): Outcome {
  const { timeline } = campaign
  const { latest } = timeline
  const stale = staleResults(timeline)
  const first = stale?.replayable[0]
  if (!stale || !first || latest?.id !== id)
    refuse('not-latest', 'Results can be played again only straight after the correction.', 'entry')
  const later = timeline.entries.slice(
    timeline.countBefore((entry) => entry.id > first.id),
    -stale.run.length,
  )
  const corrections = [backdated(stale, first)]
  return replay(
    campaign,
    { latest, corrections, entries: [first, ...later], results: stale.replayable.length },
    answers,
    moment,
  )
}
