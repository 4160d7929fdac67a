import type { Ruling } from '../../shared/amendments'
import type { Command } from '../../shared/commands'
import type { KnownRoll, Roll } from '../../shared/rolls'
import type { Ask, Outcome } from '../../shared/views'
import { Roller, type Wanted } from '../engine/roller'
import { rangeOf, type DiceSource } from '../engine/dice'
import { Turn } from '../engine/turn'
import { nameIn, type World } from '../engine/world'
import type { Campaign } from './campaign'
import type { Played } from './records'
import { requireNoRivals } from './rivals'
import { RULEBOOK } from './rulebook'
import type { Entry } from './timeline'
import { entryView } from './views/entry'

/** After this much real time with no action, a session is over. */
export const IDLE_MS = 6 * 60 * 60 * 1000

export interface Action {
  command: Command
  rolls?: KnownRoll[]
  rulings?: Record<string, Ruling>
  /** The GM has seen the warning, if there is one. */
  confirmed?: boolean
  /** Characters whose players are asked for their own rolls, whoever makes the rest. */
  onPhones?: ReadonlySet<string>
  /** The entry that this takes the place of. */
  amends?: Entry
}

export interface Moment {
  dice: DiceSource
  /** Real time. */
  at: number
}

/** Runs an action through the rules, and records nothing. */
export function rehearse(
  campaign: Campaign,
  { command, rulings = {}, amends }: Action,
  roller: Roller,
  at: number,
): Turn {
  const { timeline } = campaign
  const previous = timeline.entries.at(amends ? -2 : -1)
  const turn = new Turn(amends?.before ?? campaign.world, {
    entry: amends?.id ?? campaign.revision,
    roller,
    rulings,
    former: amends?.record.events,
    timeline,
  })
  requireNoRivals(campaign.rulesets, turn.world, command)
  RULEBOOK.play(turn, command, previous !== undefined && (amends?.at ?? at) - previous.at >= IDLE_MS)
  requireNoRivals(campaign.rulesets, turn.world)
  return turn
}

/** Runs an action and records it, unless the table must first roll or the GM be warned. */
export function act(campaign: Campaign, action: Action, { dice, at }: Moment): Outcome {
  const { amends } = action
  const command = RULEBOOK.normalise(action.command)
  const roller =
    RULEBOOK.command(command).dice === 'table'
      ? new Roller(dice, action.rolls, campaign.annotations.campaign.dice === 'table', action.onPhones)
      : new Roller(dice, action.rolls)
  const turn = rehearse(campaign, { ...action, command }, roller, at)

  const warning = action.confirmed ? null : RULEBOOK.warning(turn)
  if (warning) return { status: 'warning', text: warning }
  if (roller.wanted.length > 0) return asking(roller, turn.world)

  const entry = campaign.record({
    at,
    ...played(turn, { ...action, command }, roller.rolls),
    ...(amends && { supersedes: amends.id }),
  })
  return { status: 'done', entry: entryView(campaign, entry) }
}

/** What the journal keeps of a turn. */
export function played(turn: Turn, { command, rulings }: Action, rolls: Roll[]): Played {
  const { clock, session } = turn.world
  return {
    clock,
    session: session.open || command.type === 'end-session' ? session.number : session.number + 1,
    command,
    rolls,
    events: turn.events,
    ...(rulings && { rulings: turn.rulings }),
  }
}

export function asking(roller: Roller, world: World): Outcome {
  return { status: 'asks', asks: roller.wanted.map((wanted) => ask(world, wanted)), rolls: roller.gathered }
}

function ask(world: World, { kind, ...wanted }: Wanted): Ask {
  return { ...wanted, ...rangeOf(wanted.dice), label: kind.label, character: nameIn(world, wanted.who) }
}
