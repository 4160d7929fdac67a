import type { displayRequests } from '../../shared/api/display'
import type { Handlers } from '../../shared/api/request'
import type { App } from '../service/app'

export function displayHandlers({ current, display, now }: App): Handlers<typeof displayRequests> {
  const { curtain } = display
  return {
    'display.curtain': ({ down }) => (down ? curtain.lower() : curtain.raise(current.ifOpen, now())),
    'display.preview': () => display.preview(),
    'display.portrait': ({ hash }) => display.picture(hash),
    'display.setPortrait': ({ who, data }) =>
      current.campaign.annotate({ about: 'character', id: who, portrait: display.keepPicture(data) }, now()),
    'display.setNotice': (draft) =>
      current.campaign.annotate({ about: 'campaign', notice: display.keep(draft) }, now()),
  }
}
