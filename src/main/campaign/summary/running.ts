import type { Section } from '../../../shared/summary'
import { makeDuration } from '../../../shared/time'
import { inStory, type Character, type World } from '../../engine/world'
import type { Campaign } from '../campaign'
import { RULEBOOK } from '../rulebook'
import { section, table } from './blocks'
import { withKind } from './facts'

/** A character's conditions as the GM's papers give them. */
export function runningOn(
  { annotations }: Campaign,
  character: Character,
  world: World,
): { name: string; meaning: string; left: string }[] {
  return RULEBOOK.conditionsOf(character, world).map((condition) => {
    const { id, title, meaning, secrecy, endsAt, until = '' } = condition
    const secret = secrecy === 'secret' && !annotations.on('insanity', id).revealed
    return {
      name: title ?? withKind(condition, secret ? ', not revealed' : ''),
      meaning,
      left: endsAt === null ? until : makeDuration(endsAt - world.clock),
    }
  })
}

export function stillRunning(campaign: Campaign, world: World): Section[] {
  const rows = world.party
    .filter(inStory)
    .flatMap((character) =>
      runningOn(campaign, character, world).map(({ name, meaning, left }) => [
        character.name,
        name,
        meaning,
        left,
      ]),
    )
  const columns = rows.some((row) => row[3]) ? 4 : 3
  return section(
    'Still running',
    table(
      ['Who', 'What', 'At the table', 'Time left'].slice(0, columns),
      rows.map((row) => row.slice(0, columns)),
    ),
  )
}
