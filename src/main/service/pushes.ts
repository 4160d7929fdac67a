import type { CampaignsPush } from '../../shared/api/campaigns'
import type { DisplayPush } from '../../shared/api/display'
import type { PlayPush } from '../../shared/api/play'
import { Broadcast } from '../campaign/players/broadcast'
import { entryView } from '../campaign/views/entry'
import { tableView } from '../campaign/views/table'
import type { CurrentCampaign } from '../storage/current-campaign'
import type { Settings } from '../storage/settings'
import type { App } from './app'

/** Says what each window is told as it connects, and who hears of each change, in what order. */
export function wirePushes({ current, settings, library, display, gm, players }: App): void {
  const broadcast = new Broadcast(players, display)
  const notices = (): CampaignsPush => ({ topic: 'notices', notices: current.notices.all })
  const curtain = (): DisplayPush => ({ topic: 'curtain', down: display.curtain.down })

  gm.greet(() => tablePush(current))
  gm.greet(() => settingsPush(settings))
  gm.greet(notices)
  gm.greet(curtain)

  display.curtain.heed(current.ifOpen)
  current.onChange(() => {
    // The GM hears first, and the curtain falls before the players could see what it is to hide.
    if (gm.heard) gm.send(tablePush(current))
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

function tablePush({ ifOpen: campaign, id }: CurrentCampaign): PlayPush {
  if (!campaign || id === null) return { topic: 'table', table: null, log: { put: [], drop: [] } }
  const { touched, timeline } = campaign
  const log = {
    put: touched.flatMap((id) => timeline.find(id) ?? []).map((entry) => entryView(campaign, entry)),
    drop: touched.filter((id) => !timeline.find(id)),
  }
  return { topic: 'table', table: tableView(id, campaign), log }
}
