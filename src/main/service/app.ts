import type { Pushes } from '../../shared/api'
import type { DiceSource } from '../engine/dice'
import type { Library } from '../library/library'
import type { Phones } from '../phones/phones'
import type { CurrentCampaign } from '../storage/current-campaign'
import type { Settings } from '../storage/settings'
import type { Channel } from './channel'
import type { PlayersDisplay } from './display'
import type { Host } from './host'
import type { PendingAction } from './pending'

/** What handlers work with. */
export interface App {
  dataDir: string
  host: Host
  settings: Settings
  current: CurrentCampaign
  library: Library
  display: PlayersDisplay
  pending: PendingAction
  phones: Phones
  dice: DiceSource
  /** Real time, in milliseconds. */
  now: () => number
  gm: Channel<Pushes['gm']>
  players: Channel<Pushes['players']>
}
