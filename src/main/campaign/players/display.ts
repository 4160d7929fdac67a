import type { DisplayView } from '../../../shared/players'
import type { Campaign } from '../campaign'
import { knownOf } from './known'
import type { LatestNews } from './latest'
import { knownScars } from './scars'
import { detailOf } from './visibility'

const SCARS_SHOWN = 3

/** What the players' display shows while the curtain is up. */
export function displayView(campaign: Campaign, latest: LatestNews): DisplayView {
  const scars = knownScars(campaign)
  const characters = campaign.world.party.flatMap((character) => {
    const known = knownOf(campaign, character)
    if (!known) return []
    const own = detailOf(campaign, character) ? scars.filter(({ who }) => who === character.id) : []
    return { ...known, scars: own.slice(-SCARS_SHOWN).map(({ text }) => text) }
  })
  return { characters, news: latest.of(campaign), notice: campaign.annotations.campaign.notice }
}
