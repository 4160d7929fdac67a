import type { Command, CommandOf } from '../../../shared/commands'
import { refuse } from '../../../shared/result'
import type { Corrections, Mistake } from '../../campaign/stale'
import { entryIn } from '../../campaign/timeline'
import type { GameEvent } from '../../engine/events'
import { findCharacter } from '../../engine/world'
import { eventsOf, isOwn } from './events'
import { maximumSanity } from './rules/thresholds'
import type { D20Entry, D20World, Mind } from './state'

export const corrections: Corrections<D20World> = {
  corrected: (command) =>
    command.type === 'correct' && (command.wisdom ?? command.sanity ?? command.starting) !== undefined
      ? command.who
      : null,
  mistake,
  asMeant,
}

const mindIn = (world: D20World, who: string): Mind | null => findCharacter(world, who)?.mind ?? null

function mistake(
  who: string,
  commands: Command[],
  before: D20World,
  after: D20World,
): Mistake<D20World> | null {
  const [wrong, right] = [mindIn(before, who), mindIn(after, who)]
  if (!wrong || !right) return null
  const sameWisdom = wrong.scores.base === right.scores.base
  if (sameWisdom && wrong.sanity === right.sanity && wrong.starting === right.starting) return null
  return {
    // A wrong Wisdom was wrong from the start. Nothing says how old a wrong Sanity is.
    predatesSession: !sameWisdom,
    standsIn: (world) => mindIn(world, who)?.scores.base === wrong.scores.base,
    affects: restsOnScores,
    backdated: (world) => backdated(who, commands, wrong, mindIn(world, who)),
  }
}

function restsOnScores(event: GameEvent): boolean {
  if (!isOwn(event)) return false
  if (event.type === 'sanity-changed') return event.by !== 'gm'
  return event.type === 'checked' || event.type === 'treated'
}

/** A corrected Sanity was out by as much then as it is now. */
function backdated(who: string, commands: Command[], wrong: Mind, then: Mind | null): Command {
  const { tally, sanity, ...scores } = commands.reduce<CommandOf<'correct'>>(
    (all, command) => (command.type === 'correct' ? { ...all, ...command } : all),
    { type: 'correct', who },
  )
  if (sanity === undefined || !then) return scores
  const most = maximumSanity({ ...then.scores, base: scores.wisdom ?? then.scores.base })
  return { ...scores, sanity: Math.min(most, then.sanity + sanity - wrong.sanity) }
}

function asMeant({ record: { command, events }, before }: D20Entry, from: number): Command {
  // An atonement names the very losses that it refunds, and those are about to change.
  if (eventsOf(events, 'atoned').some(({ losses }) => losses.some((loss) => entryIn(loss) >= from)))
    refuse('atoned', 'One of these losses has been atoned for. Undo back past the atonement, then correct.')
  if (command.type !== 'scores') return command
  // A form sends back the scores that it was shown. One that the GM left alone must not bring the mistake back.
  const { base, ...rest } = command
  return base === mindIn(before, command.who)?.scores.base ? rest : command
}
