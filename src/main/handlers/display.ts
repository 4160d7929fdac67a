import type { displayRequests } from '../../shared/api/display'
import type { Handlers } from '../../shared/api/request'
import { portraitType } from '../../shared/portrait'
import type { App } from '../service/app'

export function displayHandlers({ current, display, now }: App): Handlers<typeof displayRequests> {
  const { curtain } = display
  return {
    'display.curtain': ({ down }) => (down ? curtain.lower() : curtain.raise(current.ifOpen, now())),
    'display.preview': () => display.preview(),
    'display.portrait': ({ hash }) => display.picture(hash),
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
