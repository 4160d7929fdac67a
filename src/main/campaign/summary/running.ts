import { makeEnd } from '../../../shared/calendar'
import type { Section } from '../../../shared/summary'
import { capital } from '../../../shared/words'
import { inStory, isDeleted, type Character, type World } from '../../engine/world'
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
      left: endsAt === null ? until : capital(makeEnd(endsAt, world.clock, annotations.campaign.calendar)),
    }
  })
}

export function stillRunning(campaign: Campaign, world: World): Section[] {
  const rows = world.party
    .filter((character) => inStory(character) && !isDeleted(campaign.world, character.id))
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
