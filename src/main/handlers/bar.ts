import type { barRequests } from '../../shared/api/bar'
import type { Handlers } from '../../shared/api/request'
import type { App } from '../service/app'
import { readLine } from '../bar/line'
import { phrasesOf } from '../bar/phrasebook'

export function barHandlers({ desk, library, now }: App): Handlers<typeof barRequests> {
  return {
    'bar.read': ({ line, chosen }) =>
      readLine(line, {
        campaign: desk.campaign,
        phrases: phrasesOf(desk.campaign, library),
        chosen,
        at: now(),
      }),
  }
}
