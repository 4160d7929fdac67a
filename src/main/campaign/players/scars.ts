import type { Campaign } from '../campaign'
import { endingOf } from '../endings'

interface KnownScar {
  who: string
  text: string
  /** To its own player. */
  told: boolean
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
      return revealed || own ? { ...ending, text: text ?? ending.condition.name, told: own } : []
    })
    .sort((a, b) => a.at - b.at || a.text.localeCompare(b.text, 'en'))
    .map(({ who, text, told }) => ({ who, text, told }))
}
