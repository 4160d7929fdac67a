import { requireCharacter, type World } from '../../engine/world'
import type { Campaign } from '../campaign'
import { RULEBOOK } from '../rulebook'
import type { Entry } from '../timeline'

interface Moment {
  who: string
  at: number
  name: string
}

/**
 * Everyone's revealed scars, oldest first. Unless the GM wrote one, it is only a name, with no date.
 * It starts from what was revealed, and never reads the whole log.
 */
export function knownScars(campaign: Campaign): { who: string; text: string }[] {
  return campaign.annotations
    .all('scar')
    .flatMap(({ id, revealed, status, text }) => {
      const ending = revealed && status !== 'dismissed' && endingOf(campaign, id)
      return ending && text !== '' ? { ...ending, text: text ?? ending.name } : []
    })
    .sort((a, b) => a.at - b.at || a.text.localeCompare(b.text, 'en'))
    .map(({ who, text }) => ({ who, text }))
}

function endingOf({ timeline }: Campaign, id: string): Moment | undefined {
  const start = timeline.madeIn(id)
  const began = start && changeIn(start, id, 'began')
  if (!began) return undefined
  const runs = (world: World): boolean =>
    RULEBOOK.conditionsOf(requireCharacter(world, began.who), world).some((condition) => condition.id === id)
  const end = timeline.entries[timeline.countBefore((entry) => entry.id >= start.id && !runs(entry.world))]
  return end && changeIn(end, id, 'ended')
}

function changeIn({ record, world }: Entry, id: string, change: 'began' | 'ended'): Moment | undefined {
  for (const event of record.events) {
    const found = RULEBOOK.conditionIn(event, world)
    if (found?.change === change && found.condition.id === id && event.who)
      return { who: event.who, at: event.at, name: found.condition.name }
  }
  return undefined
}
