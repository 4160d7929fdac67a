import type { Pushes } from '../../shared/api'
import type { Channel } from './channel'
import type { CurrentCampaign } from '../storage/current-campaign'
import type { Host } from './host'
import type { Library } from '../library/library'
import type { DiceSource } from '../engine/dice'
import type { Settings } from '../storage/settings'

/** What handlers work with. */
export interface App {
  dataDir: string
  host: Host
  settings: Settings
  current: CurrentCampaign
  library: Library
  dice: DiceSource
  /** Real time, in milliseconds. */
  now: () => number
  gm: Channel<Pushes['gm']>
  players: Channel<Pushes['players']>
}
