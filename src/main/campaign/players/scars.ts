import { requireCharacter, type World } from '../../engine/world'
import type { Campaign } from '../campaign'
import { RULEBOOK } from '../rulebook'
import type { Entry } from '../timeline'

interface KnownScar {
  who: string
  text: string
  /** To its own player. */
  told: boolean
}

interface Moment {
  who: string
  at: number
  name: string
}

/**
 * Everyone's revealed scars, and those told to a `viewer`, oldest first. Unless the GM wrote one, it is only a
 * name, with no date. It starts from what was revealed, and never reads the whole log.
 */
export function knownScars(campaign: Campaign, viewer?: string): KnownScar[] {
  return campaign.annotations
    .all('scar')
    .flatMap(({ id, revealed, told = false, status, text }) => {
      const ending = (revealed || (told && viewer)) && status !== 'dismissed' && endingOf(campaign, id)
      if (!ending || text === '') return []
      const own = told && ending.who === viewer
      return revealed || own ? { ...ending, text: text ?? ending.name, told: own } : []
    })
    .sort((a, b) => a.at - b.at || a.text.localeCompare(b.text, 'en'))
    .map(({ who, text, told }) => ({ who, text, told }))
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
