import type { CampaignsPush } from '../../shared/api/campaigns'
import type { DisplayPush } from '../../shared/api/display'
import type { TablesPush } from '../../shared/api/tables'
import { EMPTY_WORLD } from '../engine/world'
import { Broadcast } from '../campaign/players/broadcast'
import type { Settings } from '../storage/settings'
import type { App } from './app'
import { TablePushes } from './table-pushes'

/** Says what each window is told as it connects, and who hears of each change, in what order. */
export function wirePushes(app: App): void {
  const { current, settings, library, display, pending, phones, gm, players } = app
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
  gm.greet(() => ({ topic: 'pending', pending: pending.view, entry: null }))
  wirePhonesStatus(app)

  display.curtain.lowerIfAsked(current.ifOpen)
  current.onChange(() => {
    // The GM hears first, and the curtain falls before the players could see what it is to hide.
    if (gm.hasListeners) gm.send(table.changes())
    if (ownTables().tables !== sent.tables) gm.send((sent = ownTables()))
    display.curtain.lowerIfAsked(current.ifOpen)
    broadcast.update()
    pending.cancelIfOvertaken()
    phones.changed()
  })
  display.onCurtain = () => {
    gm.send(curtain())
    broadcast.update()
    phones.changed()
  }
  pending.onChange = (entry) => {
    gm.send({ topic: 'pending', pending: pending.view, entry })
    phones.changed()
  }
  current.notices.onChange(() => gm.send(notices()))
  library.onChange = () => gm.send({ topic: 'library' })
  library.onProblem = (problem) => current.notices.post(problem)
}

/** The GM and the display hear of the phones only when what they are shown differs. */
function wirePhonesStatus({ phones, gm, players }: App): void {
  let told = JSON.stringify(phones.status)
  let invitation: string | null = null
  gm.greet(() => phones.status)
  players.greet(() => (invitation ? { topic: 'invitation', url: invitation } : null))
  phones.onChange = () => {
    const { status } = phones
    if (JSON.stringify(status) === told) return
    told = JSON.stringify(status)
    gm.send(status)
    const url = status.onDisplay ? status.url : null
    if (url !== invitation) players.send({ topic: 'invitation', url })
    invitation = url
  }
}

export function settingsPush({ preferences }: Settings): CampaignsPush {
  return { topic: 'settings', settings: preferences }
}
