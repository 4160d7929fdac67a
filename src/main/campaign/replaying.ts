import type { Command } from '../../shared/commands'
import { refuse, Refused } from '../../shared/result'
import type { KnownRoll } from '../../shared/rolls'
import type { Outcome } from '../../shared/views'
import { coreEventsOf, type CoreEvent } from '../engine/core-events'
import { Roller, ReplayRoller } from '../engine/roller'
import { Turn } from '../engine/turn'
import type { World } from '../engine/world'
import { asking, played, type Moment } from './acting'
import type { Campaign } from './campaign'
import type { Played } from './records'
import { RULEBOOK } from './rulebook'
import { staleResults } from './stale'
import type { Entry } from './timeline'
import { entryView } from './views/entry'

/**
 * Plays stale results again with their recorded rolls, as one record. Only a roll that is newly due is made.
 * The latest entry stays as the log's note of the replay, and is what undoes it.
 */
export function replayCorrected(
  campaign: Campaign,
  id: number,
  answers: KnownRoll[],
  { dice, at }: Moment,
): Outcome {
  const { timeline } = campaign
  const { latest } = timeline
  const stale = staleResults(timeline)
  const first = stale?.replayable[0]
  if (!stale || !first || latest?.id !== id)
    refuse('not-latest', 'Results can be played again only straight after the correction.', 'entry')
  const entries = timeline.entries.slice(
    timeline.countBefore((entry) => entry.id >= first.id),
    -stale.run.length,
  )
  const backdated = stale.mistake.backdated(first.before)
  const roller = new Roller(dice, answers, campaign.annotations.campaign.dice === 'table')
  const outcomes: (Played & { id: number })[] = []
  let world = first.before
  let dropped = 0

  for (const entry of entries.filter(({ record }) => !record.replay)) {
    const command = stale.corrections.asMeant?.(entry, first.id) ?? entry.record.command
    const rest = RULEBOOK.command(command).dice === 'app' ? new Roller(dice) : roller
    try {
      const again = playAgain(campaign, entry, command, world, rest, entry === first ? [backdated] : [])
      outcomes.push({ id: entry.id, ...again.outcome })
      world = again.world
    } catch (error) {
      // Care for an episode that now never began, say. A correction must never be lost that way.
      const needless = error instanceof Refused && error.refusal.code !== 'impossible-roll'
      if (!needless || entry === first || entry.record.corrections) throw error
      dropped++
    }
  }
  if (roller.wanted.length > 0) return asking(roller, world)

  const { clock } = world
  const note: CoreEvent = { type: 'replayed', at: clock, results: stale.replayable.length, dropped }
  const entry = campaign.record({
    at,
    clock,
    session: latest.record.session,
    command: latest.record.command,
    rolls: [],
    events: [note],
    supersedes: latest.id,
    replay: { from: first.id, outcomes },
  })
  return { status: 'done', entry: entryView(campaign, entry) }
}

function playAgain(
  campaign: Campaign,
  entry: Entry,
  command: Command,
  world: World,
  rest: Roller,
  added: Command[],
): { outcome: Played; world: World } {
  const { rolls, rulings, events } = entry.record
  const roller = new ReplayRoller(rolls, rest)
  const turn = new Turn(world, {
    entry: entry.id,
    roller,
    rulings: rulings ?? {},
    former: events,
    timeline: campaign.timeline,
  })
  const corrections = [...(entry.record.corrections ?? []), ...added]
  for (const correction of corrections) RULEBOOK.play(turn, correction, false)
  RULEBOOK.play(turn, command, coreEventsOf(events, 'session-ended').length > 0)
  const outcome = played(turn, { command, rulings }, roller.rolls)
  return { outcome: corrections.length > 0 ? { corrections, ...outcome } : outcome, world: turn.world }
}
