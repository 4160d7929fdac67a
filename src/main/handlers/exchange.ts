import type { exchangeRequests } from '../../shared/api/exchange'
import type { Handlers } from '../../shared/api/request'
import type { App } from '../app'

export function exchangeHandlers(app: App): Handlers<typeof exchangeRequests> {
  void app
  return {}
}
