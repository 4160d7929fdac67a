import { causeOf, subjectsOf, type Command } from '../../shared/commands'
import { inParty, inStory } from '../../shared/party'
import { list } from '../../shared/words'
import type { PlayedAction } from '../engine/commands'
import { phrase } from '../engine/events'
import { sentence, type Sentence } from '../engine/sentences'
import { entryTitle } from '../engine/titles'
import { nameIn, type World } from '../engine/world'
import { RULEBOOK } from './rulebook'
import type { Entry } from './timeline'

export const titleOf = (entry: Entry): string => entryTitle(RULEBOOK, entry)

/** What undo takes back, or redo does again. Undoing a change leaves the result that it changed. */
export function stepOf(entry: Entry): string {
  if (entry.replay) return 'Results played again'
  return (entry.amends ? 'Change to ' : '') + titleOf(entry)
}

/** "Sanity check 1/1d6 for Tobren and Mirela: the well". Once it has been `played`, an amount is the real one. */
export function intent(command: Command, world: World, played?: PlayedAction): string {
  const { title, outcome } = RULEBOOK.command(command)
  const ids = subjectsOf(command)
  const party = world.party.filter(inParty)
  const whole = ids.length > 2 && ids.length === party.length && party.every(({ id }) => ids.includes(id))
  const names = whole ? `the party (${ids.length})` : list(ids.map((id) => nameIn(world, id)))
  const cause = causeOf(command)
  return (
    ((played && outcome?.(played)) ?? title(command, world)) +
    (names && `${command.type === 'presence' ? ':' : ' for'} ${names}`) +
    (cause && `: ${cause}`)
  )
}

/** An action's sentences, with one for each character whom it was meant to help and could not. */
export function actionSentences({ command, events, before, world }: PlayedAction): Sentence[] {
  const { unmoved } = RULEBOOK.command(command)
  const meant = subjectsOf(command)
  const passedOver = world.party.filter(inStory).flatMap((character) => {
    const { id } = character
    const why = meant.includes(id) && !events.some(({ who }) => who === id) && unmoved?.(command, character)
    return why ? sentence(world, id, [phrase(why)]) : []
  })
  return [...RULEBOOK.sentences(events, world, before), ...passedOver]
}
