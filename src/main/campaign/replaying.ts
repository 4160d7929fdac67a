import type { Command } from '../../shared/commands'
import { refuse, Refused } from '../../shared/result'
import type { KnownRoll } from '../../shared/rolls'
import type { Outcome } from '../../shared/views'
import { Cup, SameDice } from '../engine/cup'
import { eventsOf } from '../engine/events'
import { play } from '../engine/play'
import { Turn } from '../engine/turn'
import { findCharacter, type World } from '../engine/world'
import { asking, played, type Moment } from './acting'
import type { Campaign } from './campaign'
import type { Played } from './records'
import type { Entry } from './timeline'
import { entryView } from './views/entry'
import { pastLoss } from '../rulesets/d20/past-losses'

export interface Replay {
  /** The latest entry, which stays as the log's note of the replay, and is what undoes it. */
  latest: Entry
  /** Played ahead of the rest. */
  corrections: Command[]
  /** Oldest first. Whatever stands between the last of them and `latest` is dropped. */
  entries: [Entry, ...Entry[]]
  /** How many of them the GM was told of. */
  results: number
}

/** Plays recorded commands again with their recorded rolls, as one record. Only a roll that is newly due is made. */
export function replay(
  campaign: Campaign,
  { latest, corrections, entries, results }: Replay,
  answers: KnownRoll[],
  { dice, at }: Moment,
): Outcome {
  const [first] = entries
  requireUnatoned(entries)
  const cup = new Cup(dice, answers, campaign.annotations.campaign.dice === 'table')
  const outcomes: (Played & { id: number })[] = []
  let world = first.before
  let dropped = 0

  for (const entry of entries.filter(({ record }) => !record.replay)) {
    const rest = entry.record.command.type === 'downtime' ? new Cup(dice) : cup
    try {
      const again = playAgain(campaign, entry, world, rest, entry === first ? corrections : [])
      outcomes.push({ id: entry.id, ...again.outcome })
      world = again.world
    } catch (error) {
      // Care for an episode that now never began, say. A correction must never be lost that way.
      const needless = error instanceof Refused && error.refusal.code !== 'impossible-roll'
      if (!needless || entry === first || entry.record.corrections) throw error
      dropped++
    }
  }
  if (cup.wanted.length > 0) return asking(cup, world)

  const { clock } = world
  const entry = campaign.record({
    at,
    clock,
    session: latest.record.session,
    command: latest.record.command,
    rolls: [],
    events: [{ type: 'replayed', at: clock, results, dropped }],
    supersedes: latest.id,
    replay: { from: first.id, outcomes },
  })
  return { status: 'done', entry: entryView(campaign, entry) }
}

function playAgain(
  campaign: Campaign,
  entry: Entry,
  world: World,
  rest: Cup,
  added: Command[],
): { outcome: Played; world: World } {
  const { rolls, rulings, events } = entry.record
  const cup = new SameDice(rolls, rest)
  const turn = new Turn(world, {
    entry: entry.id,
    cup,
    rulings: rulings ?? {},
    former: events,
    pastLoss: (who, id) => pastLoss(campaign, who, id),
  })
  const corrections = [...(entry.record.corrections ?? []), ...added]
  const command = asMeant(entry)
  for (const correction of corrections) play(turn, correction, false)
  play(turn, command, eventsOf(events, 'session-ended').length > 0)
  const outcome = played(turn, { command, rulings }, cup.rolls)
  return { outcome: corrections.length > 0 ? { corrections, ...outcome } : outcome, world: turn.world }
}

/** A form sends back the scores that it was shown. One that the GM left alone must not bring the mistake back. */
function asMeant({ record: { command }, before }: Entry): Command {
  if (command.type !== 'scores') return command
  const { base, ...rest } = command
  return base === findCharacter(before, command.who)?.mind?.scores.base ? rest : command
}

/** An atonement names the very losses that it refunds, and those are about to change. */
function requireUnatoned(entries: Replay['entries']): void {
  const atoned = entries
    .flatMap(({ record }) => eventsOf(record.events, 'atoned'))
    .flatMap(({ losses }) => losses)
  if (atoned.some((loss) => parseInt(loss) >= entries[0].id))
    refuse('atoned', 'One of these losses has been atoned for. Undo back past the atonement, then correct.')
}
