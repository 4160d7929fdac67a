import { makeEnd } from '../../../shared/calendar'
import { withKind } from '../../../shared/conditions'
import { inStory } from '../../../shared/party'
import type { Section } from '../../../shared/summary'
import { capital } from '../../../shared/words'
import { isDeleted, type Character, type World } from '../../engine/world'
import type { Campaign } from '../campaign'
import { dormantUntil } from '../dormancy'
import { conditionsOn } from '../wording'
import { section, table } from './blocks'

/** A character's conditions as the GM's papers give them. */
export function runningOn(
  campaign: Campaign,
  character: Character,
  world: World,
): { name: string; meaning: string; left: string }[] {
  const { annotations } = campaign
  return conditionsOn(campaign, character, world).map((condition) => {
    const { id, title, meaning, words, secrecy, endsAt, until = '' } = condition
    const secret = secrecy === 'secret' && !annotations.on('insanity', id).revealed
    const dormant = dormantUntil(campaign, condition, world.clock) !== null
    return {
      name: title ?? withKind(condition, dormant ? 'no symptoms yet' : secret ? 'not revealed' : ''),
      meaning: `${meaning} ${words}`.trim(),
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
