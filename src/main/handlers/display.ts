import type { DisplayPush, displayRequests } from '../../shared/api/display'
import type { Handlers } from '../../shared/api/request'
import { portraitType } from '../../shared/portrait'
import { attempt } from '../../shared/result'
import type { App } from '../service/app'
import { Broadcast } from '../campaign/players/broadcast'
import { Curtain } from '../campaign/players/curtain'
import { LatestNews } from '../campaign/players/latest'
import { sceneOf } from '../campaign/players/scene'

export function displayHandlers({
  current,
  settings,
  gm,
  players,
  now,
}: App): Handlers<typeof displayRequests> {
  const latest = new LatestNews()

  /** Checked on the way out too, since an imported campaign brings its own. A bad one must not stop play. */
  function picture(hash: string): string | null {
    const url = attempt(() => {
      const bytes = current.portraits.get(hash)
      return bytes && `data:${portraitType(bytes)};base64,${Buffer.from(bytes).toString('base64')}`
    })
    return url.ok ? url.value : null
  }

  const broadcast = new Broadcast(players, {
    scene: () => (current.ifOpen && !curtain.down ? sceneOf(current.ifOpen, latest) : null),
    picture,
  })
  const curtain: Curtain = new Curtain(settings, () => {
    gm.send(curtainPush())
    broadcast.update()
  })
  const curtainPush = (): DisplayPush => ({ topic: 'curtain', down: curtain.down })
  gm.greet(curtainPush)
  curtain.heed(current.ifOpen)
  current.onChange(() => {
    curtain.heed(current.ifOpen)
    broadcast.update()
  })

  return {
    'display.curtain': ({ down }) => (down ? curtain.lower() : curtain.raise(current.ifOpen, now())),
    'display.preview': () => sceneOf(current.campaign, latest),
    'display.portrait': ({ hash }) => picture(hash),
    'display.setPortrait': ({ who, data }) => {
      const bytes = Buffer.from(data, 'base64')
      portraitType(bytes)
      current.campaign.annotate(
        { about: 'character', id: who, portrait: current.portraits.put(bytes) },
        now(),
      )
    },
  }
}
