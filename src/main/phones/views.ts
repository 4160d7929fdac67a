import type { PendingAsk } from '../../shared/api/pending'
import type { News } from '../../shared/players'
import type { SeatAsk, SeatView } from '../../shared/seats'
import type { Campaign } from '../campaign/campaign'
import { knownOf } from '../campaign/players/known'
import { ownView } from '../campaign/players/own'
import { visibilityOf } from '../campaign/players/visibility'

/** What is the same for every phone. */
export interface Room {
  campaign: Campaign
  curtain: boolean
  /** The display's. */
  news: News | null
  /** The players' own rolls and choices that are due. */
  asks: PendingAsk[]
}

/** The characters on the display: all that a phone with no seat may learn, and ask for. */
export function onDisplay({ campaign, curtain }: Room): { name: string; who: string }[] {
  return (curtain ? [] : campaign.world.party).flatMap((character) => {
    const known = knownOf(campaign, character)
    return known ? { name: known.name, who: character.id } : []
  })
}

/** Behind the curtain a phone has only what is addressed to it: whispers and asks. */
export function seatView({ campaign, curtain, news, asks }: Room, held: string[]): SeatView {
  const characters = held.map((who) => {
    const { news, ...own } = ownView(campaign, who, null)
    const shown = curtain ? { character: null, conditions: [], scars: [], whispers: own.whispers } : own
    return { ...shown, asks: asks.filter((ask) => ask.who === who).map((ask) => seatAsk(campaign, ask)) }
  })
  return { seated: true, characters, news, curtain }
}

function seatAsk(
  campaign: Campaign,
  { id, who, name, label, dice, least, most, options }: PendingAsk,
): SeatAsk {
  const numbers = visibilityOf(campaign, who, who) === 'numbers'
  const named = options?.map(({ value, label, inWords = label }) => ({
    value,
    label: numbers ? label : inWords,
  }))
  const { reading } = campaign.rulebook.roll(name)
  return { id, label, dice, least, most, reading, options: named ?? null }
}
