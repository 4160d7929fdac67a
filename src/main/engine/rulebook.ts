import type { Condition } from '../../shared/conditions'
import { mergeTables } from '../../shared/collections'
import { subjectsOf, type Command } from '../../shared/commands'
import { LIMITS } from '../../shared/limits'
import { inStory } from '../../shared/party'
import { refuse } from '../../shared/result'
import { ROLL_TABLES } from '../../shared/roll-tables'
import { leaveSession } from './clock'
import { CORE_COMMAND_RULES, type CommandRule, type PlayedAction } from './commands'
import { CORE_EVENTS, type CoreEvent } from './core-events'
import type { GameEvent, ConditionChange, EventRule } from './events'
import { eligible, whyOutOfStory } from './party'
import type { RollKind, Rules } from './rules'
import { sentencesOf, type Sentence } from './sentences'
import type { Turn } from './turn'
import { EMPTY_WORLD, NEWCOMER, type Character, type Draft, type World } from './world'

const CORE_ROLLS: Record<string, RollKind> = {
  check: { label: 'Sanity check', by: 'player', verdict: true },
  loss: { label: 'Loss', by: 'player' },
  gain: { label: 'Gain', by: 'player' },
  ...Object.fromEntries(
    Object.entries(ROLL_TABLES).map(([table, { name }]) => [table, { label: name, by: 'gm' }]),
  ),
}

/** The core's commands, events and rolls and every ruleset's, as one game. */
export class Rulebook {
  readonly emptyWorld: World
  readonly events: ReadonlyMap<string, EventRule>
  private readonly commands: ReadonlyMap<string, CommandRule>
  private readonly rolls: ReadonlyMap<string, RollKind>
  private readonly newcomer: Character

  constructor(readonly rulesets: readonly Rules[]) {
    const all = <Value>(core: object, part: (rules: Rules) => object): Record<string, Value> =>
      mergeTables([core, ...rulesets.map(part)] as Record<string, Value>[])
    const index = <Value>(core: object, key: 'commands' | 'events' | 'rolls'): Map<string, Value> =>
      new Map(Object.entries(all<Value>(core, (rules) => rules[key])))
    this.commands = index(CORE_COMMAND_RULES, 'commands')
    this.events = index(CORE_EVENTS, 'events')
    this.rolls = index(CORE_ROLLS, 'rolls')
    this.emptyWorld = { ...EMPTY_WORLD, ...all({}, ({ initial }) => initial.world) }
    this.newcomer = { ...NEWCOMER, ...all({}, ({ initial }) => initial.character) }
  }

  command({ type }: { type: string }): CommandRule {
    return declared(this.commands, type)
  }

  event({ type }: GameEvent): EventRule {
    return declared(this.events, type)
  }

  roll(name: string): RollKind {
    return declared(this.rolls, name)
  }

  /** Applies one outcome. */
  evolve(world: Draft, event: GameEvent): void {
    world.clock = event.at
    if (
      event.type === 'joined' &&
      world.party.push({ ...this.newcomer, id: event.who ?? '' }) > LIMITS.characters
    )
      throw new Error('The party is larger than any campaign’s can be.')
    this.event(event).apply(world, event)
  }

  /** Runs a command, or throws its refusal. After a long `idle` spell, the session that was running is over. */
  play(turn: Turn, command: Command, idle = false): void {
    if (idle && command.type !== 'end-session') leaveSession(turn)
    const { run, bookkeeping } = this.command(command)
    const party = [...turn.world.party]
    run(turn, bookkeeping ? command : withoutRetired(turn, command))
    for (const former of party.filter((one) => inStory(one) !== inStory(turn.character(one.id))))
      for (const rules of this.rulesets) rules.leftOrReturned?.(turn, former)
  }

  normalise(command: Command): Command {
    return this.command(command).normalise?.(command) ?? command
  }

  warning(turn: Turn): string | null {
    return this.rulesets.flatMap(({ clock }) => clock?.warning?.(turn) ?? []).join(' ') || null
  }

  conditionsOf(character: Character, world: World): Condition[] {
    return this.rulesets.flatMap((rules) => rules.conditions(character, world))
  }

  conditionIn(event: GameEvent, world: World): ConditionChange | null {
    return this.event(event).condition?.(event, world) ?? null
  }

  sentences(events: readonly GameEvent[], world: World, before?: World): Sentence[] {
    return sentencesOf(this, events, world, before)
  }

  /** A heading for what really happened, which can be less than was asked. */
  title(action: PlayedAction): string {
    const { command, events, before } = action
    const { title, outcome } = this.command(command)
    const idle = command.type !== 'end-session' && (events as CoreEvent[]).every(changesNothing)
    return outcome?.(action) ?? (idle ? 'No change' : title(command, before))
  }
}

function declared<Rule>(rules: ReadonlyMap<string, Rule>, name: string): Rule {
  return rules.get(name) ?? refuse('unknown-rule', `This version of Wits End does not know “${name}”.`)
}

function changesNothing(event: CoreEvent): boolean {
  return (
    event.type === 'session-ended' || (event.type === 'edited' && Object.keys(event.changes).length === 0)
  )
}

/** If it was for nobody else, it is refused. */
function withoutRetired(turn: Turn, command: Command): Command {
  if (!('who' in command)) return command
  const who = eligible(turn, subjectsOf(command), 'retired', whyOutOfStory)
  return Array.isArray(command.who) ? ({ ...command, who } as Command) : command
}
