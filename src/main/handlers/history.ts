import type { historyRequests } from '../../shared/api/history'
import type { Handlers } from '../../shared/api/request'
import type { App } from '../app'

export function historyHandlers(app: App): Handlers<typeof historyRequests> {
  void app
  return {}
}
