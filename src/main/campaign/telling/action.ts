import type { Command } from '../../../shared/commands'
import { eventsAbout, type GameEvent } from '../../engine/events'
import { findGauge } from '../../rulesets/gauges/rules/gauge'
import { beyondHelp } from '../../rulesets/d20/rules/points'
import { inStory, nameIn, type Character, type World } from '../../engine/world'
import { tell, type Sentence } from './lines'

/** An action that has been played, whether or not it is recorded. */
export interface Deed {
  command: Command
  events: readonly GameEvent[]
  before: World
  world: World
}

/** Its sentences, with one for each character whom it was meant to help and could not. */
export function tellAction({ command, events, before, world }: Deed): Sentence[] {
  const meant = 'who' in command ? [command.who].flat() : []
  const unmoved = world.party.flatMap((character): Sentence[] => {
    const { id: who } = character
    const why = meant.includes(who) && eventsAbout(events, who).length === 0 && whyUnmoved(command, character)
    if (!why) return []
    const name = nameIn(world, who)
    return [{ who, name, text: `${name} ${why}.`, tone: 'plain', topic: null }]
  })
  return [...tell(events, world, before), ...unmoved]
}

function whyUnmoved(command: Command, character: Character): string | null {
  if (!inStory(character)) return null
  if (command.type === 'award' && command.points > 0 && !beyondHelp(character))
    return 'is already at the maximum'
  return command.type === 'mark' && findGauge(character, command.kind) ? 'has no marks to erase' : null
}
