import type { Command, CommandType } from '../../shared/commands'
import { endInsanities } from '../rulesets/d20/rules/insanity'
import { stopSlide } from '../rulesets/d20/rules/points'
import { forgetCreatures } from '../rulesets/d20/rules/softening'
import { hasMind, type Mind, type Minded } from '../rulesets/d20/state'
import { eligible } from './group'
import type { Turn } from './turn'
import { inStory, type Character } from './world'

/** These keep the records, and are no event in anyone's story. */
const BOOKKEEPING: readonly CommandType[] = ['edit', 'presence', 'correct', 'remove-gauge']

export function retired(character: Character): string | null {
  return inStory(character) ? null : `${character.name} has retired.`
}

/** The command without the retired. If it was for nobody else, it is refused. */
export function sparingRetired(turn: Turn, command: Command): Command {
  if (!('who' in command) || BOOKKEEPING.includes(command.type)) return command
  const who = eligible(turn, [command.who].flat(), 'retired', retired)
  return Array.isArray(command.who) ? ({ ...command, who } as Command) : command
}

const over = (end: number | null, clock: number): boolean => end !== null && end <= clock

/** The clock passes the retired by, so what has run out meanwhile is still in their record. This leaves it out. */
export function mindAt(character: Minded, clock: number): Mind {
  const { mind } = character
  if (inStory(character)) return mind
  return {
    ...mind,
    nextBeat: null,
    insanities: mind.insanities.filter(({ endsAt }) => !over(endsAt, clock)),
    ...(over(mind.calm, clock) && { calm: null }),
    ...(over(mind.blank, clock) && { blank: null, held: 0 }),
  }
}

/** Whoever has left the story since `former` stops sliding. Whoever is back in it finds that time has passed. */
export function settleRetirements(turn: Turn, former: readonly Character[]): void {
  const { clock } = turn.world
  for (const character of former.filter(hasMind)) {
    const { id: who, mind } = character
    if (inStory(character) === inStory(turn.character(who))) continue
    stopSlide(turn, who)
    endInsanities(turn, who, 'time', ({ endsAt }) => over(endsAt, clock))
    for (const ward of ['calm', 'blank'] as const)
      if (over(mind[ward], clock)) turn.emit({ type: 'ward-ended', who, ward })
    if (!inStory(character)) forgetCreatures(turn, who)
  }
}
