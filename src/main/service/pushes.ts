import type { CampaignsPush } from '../../shared/api/campaigns'
import type { DisplayPush } from '../../shared/api/display'
import type { TablesPush } from '../../shared/api/tables'
import { EMPTY_WORLD } from '../engine/world'
import { Broadcast } from '../campaign/players/broadcast'
import type { Settings } from '../storage/settings'
import type { App } from './app'
import { TablePushes } from './table-pushes'

/** Says what each window is told as it connects, and who hears of each change, in what order. */
export function wirePushes({ current, settings, library, display, gm, players }: App): void {
  const broadcast = new Broadcast(players, display)
  const table = new TablePushes(current)
  const notices = (): CampaignsPush => ({ topic: 'notices', notices: current.notices.all })
  const curtain = (): DisplayPush => ({ topic: 'curtain', down: display.curtain.down })
  const ownTables = (): TablesPush => ({
    topic: 'tables',
    tables: current.ifOpen?.world.tables ?? EMPTY_WORLD.tables,
  })
  let sent = ownTables()

  gm.greet(() => table.whole())
  gm.greet(ownTables)
  gm.greet(() => settingsPush(settings))
  gm.greet(notices)
  gm.greet(curtain)

  display.curtain.heed(current.ifOpen)
  current.onChange(() => {
    // The GM hears first, and the curtain falls before the players could see what it is to hide.
    if (gm.heard) gm.send(table.changes())
    if (ownTables().tables !== sent.tables) gm.send((sent = ownTables()))
    display.curtain.heed(current.ifOpen)
    broadcast.update()
  })
  display.onCurtain = () => {
    gm.send(curtain())
    broadcast.update()
  }
  current.notices.onChange(() => gm.send(notices()))
  library.onChange = () => gm.send({ topic: 'library' })
  library.onProblem = (problem) => current.notices.post(problem)
}

export function settingsPush({ preferences }: Settings): CampaignsPush {
  return { topic: 'settings', settings: preferences }
}
