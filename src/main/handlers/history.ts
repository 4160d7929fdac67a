import type { historyRequests } from '../../shared/api/history'
import type { Handlers } from '../../shared/api/request'
import type { App } from '../app'
import { historyOf } from '../campaign/history/plot'

export function historyHandlers({ desk }: App): Handlers<typeof historyRequests> {
  return {
    'history.chart': (asked) => historyOf(desk.campaign, asked),
  }
}
