import type { barRequests } from '../../shared/api/bar'
import type { Handlers } from '../../shared/api/request'
import type { App } from '../service/app'
import { readLine } from '../bar/line'
import { phrasesOf } from '../bar/phrasebook'

export function barHandlers({ current, library, now }: App): Handlers<typeof barRequests> {
  return {
    'bar.read': ({ line, chosen }) =>
      readLine(line, {
        campaign: current.campaign,
        phrases: phrasesOf(current.campaign, library),
        chosen,
        at: now(),
      }),
  }
}
