import { makeMoment } from '../../../shared/calendar'
import type { BoxGrid, Summary } from '../../../shared/summary'
import type { Card } from '../../../shared/views'
import { measuresOf, RULESETS } from '../../rulesets'
import type { Campaign } from '../campaign'
import { cardOf } from '../views/card'
import { item, nameAndPresence, profile, section } from './blocks'
import { runningOn } from './running'

/** For an evening with no computer. Those who were away last time may be back. */
export function trackerSheet(campaign: Campaign): Omit<Summary, 'campaign'> {
  const { world } = campaign
  const profiles = world.party
    .filter(({ presence }) => presence === 'present' || presence === 'away')
    .map((character) => {
      const card = cardOf(campaign, character)
      const running = runningOn(campaign, character, world).map(({ name, left }) =>
        left ? `${name}: ${left.replace('Until', 'until')}` : name,
      )
      return profile(nameAndPresence(character), {
        facts: [...RULESETS.flatMap(({ papers }) => papers.tracker(card)), ...item('Running', ...running)],
        grids: gridsOn(card),
        blanks: measuresOf([character], world)
          .filter(({ bands, parts }) => bands.length === 0 && !parts)
          .map(({ name }) => `${name} as it changes`),
      })
    })
  return {
    title: 'Tracker sheet',
    lead: makeMoment(world.clock, campaign.calendar),
    sections: section('The party', profiles),
  }
}

export function gridsOn(card: Card): BoxGrid[] {
  return RULESETS.flatMap(({ papers }) => papers.grids?.(card) ?? [])
}
