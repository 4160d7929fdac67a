import type { PlayPush } from '../../shared/api/play'
import { entryView } from '../campaign/views/entry'
import { tableView } from '../campaign/views/table'
import type { CurrentCampaign } from '../storage/current-campaign'

/** Tells the GM's windows of the table. A card that they already have is sent as its id. */
export class TablePushes {
  /** Each card's JSON, as last sent. */
  private sent = new Map<string, string>()
  private sentFor: string | null = null

  constructor(private readonly current: CurrentCampaign) {}

  /** For a window that has just connected. Any other already has the same. */
  whole(): PlayPush {
    this.sentFor = null
    return this.changes()
  }

  changes(): PlayPush {
    const { ifOpen: campaign, id } = this.current
    const known = id === this.sentFor ? this.sent : undefined
    this.sentFor = id
    if (!campaign || id === null) return { topic: 'table', table: null, log: { put: [], drop: [] } }

    const table = tableView(id, campaign)
    this.sent = new Map(table.cards.map((card) => [card.id, JSON.stringify(card)]))
    const cards = table.cards.map((card) => (known?.get(card.id) === this.sent.get(card.id) ? card.id : card))
    const { touched, timeline } = campaign
    const log = {
      put: touched.flatMap((id) => timeline.find(id) ?? []).map((entry) => entryView(campaign, entry)),
      drop: touched.filter((id) => !timeline.find(id)),
    }
    return { topic: 'table', table: { ...table, cards }, log }
  }
}
